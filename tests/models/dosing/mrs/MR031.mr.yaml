version: 1
id: MR031
scenario: >-
  Even from the highest delivery, and with the reset on or off, switching off stops the flow within 1 minute and turns
  the flow switch off within 45 seconds
requirements: [TC016, TC018, TC011]
quotes:
  TC016: >-
    When the run command is switched off, the dosing flow shall drop below 0.01 l/min within 1 minute and stay there,
    whatever the other settings.
  TC018: The flow switch shall go off no later than 45 seconds after the run command is switched off.
  TC011: The dosing flow must never be negative and must never exceed 10 l/min.
category: performance
status: draft
ranges: {cmd.rst: [false, true]}
given:
  cmd.en: true
  cmd.strk: Full
  cmd.nHd: 3
  drv.n_rel: 1
  proc.p_dis: 0 bar
  proc.T_fl: 5 °C
when: {cmd.en: {change: decrease, pattern: step}}
then:
  meas.V_dot:
    - {relation: settles_within, seconds: 60, to: 0, tolerance: 0.01 l/min, while: cmd.en == 0, requirement: TC016}
    - {relation: bounded, min: 0 l/min, max: 10 l/min, requirement: TC011, during: after_start}
  sts.fsw: {relation: settles_within, seconds: 45, to: 0, tolerance: 0.1, while: cmd.en == 0, requirement: TC018}
assumptions:
  - A drive speed of 100 % is 1 in the FMU's unit.
  - The tolerance of 0.1 on the flow switch only tells off (0) from on (1).
feedback: >-
  Sound. The deadlines and limits are the document's, the while confines the stop claims to the follow-up, and the
  highest delivery (9.27 l/min) is below 10 l/min. The reset may vary because it has no effect on the flow or the
  switch.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-484e99946af1d948}
