version: 1
id: MR035
scenario: >-
  Stopping from the highest flow, with the reset on or off, still turns the flow switch off within 45 s and brings the
  flow below 0.01 l/min within 1 minute
requirements: [TC018, TC016, TC011]
quotes:
  TC018: The flow switch shall go off no later than 45 seconds after the run command is switched off.
  TC016: >-
    When the run command is switched off, the dosing flow shall drop below 0.01 l/min within 1 minute and stay there,
    whatever the other settings.
  TC011: The dosing flow must never be negative and must never exceed 10 l/min.
category: performance
status: draft
simulation: {stop_time: 300, step_size: 0.2}
ranges:
  cmd.rst: [0, 1]
given:
  cmd.en: true
  cmd.strk: Full
  cmd.nHd: 3
  drv.n_rel: 1
  proc.p_dis: 0 bar
  proc.T_fl: 5 °C
when:
  cmd.en: {change: decrease}
then:
  sts.fsw: {relation: settles_within, seconds: 45, to: 0, while: cmd.en == 0}
  meas.V_dot:
    - {relation: settles_within, seconds: 60, to: 0, tolerance: 0.01 l/min, while: cmd.en == 0}
    - {relation: bounded, min: 0, max: 10 l/min}
tests:
  - id: T1
    given: {cmd.rst: false}
    when: {cmd.en: {pattern: step, to: false, at: 51}}
  - id: T2
    given: {cmd.rst: true}
    when: {cmd.en: {pattern: step, to: false, at: 67}}
assumptions:
  - A drive speed of 100 % is 1.
  - "sts.fsw: the tolerance of settles_within, 2%, is the default; the text gives none"
feedback: >-
  Sound. It tests the stop deadlines and the flow limit at the highest duty (9.27 l/min). Varying the reset is allowed,
  since it must not affect the flow or the flow switch.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-e82069287a2b7825
