version: 1
id: MR014
scenario: Stopping the pump at any duty takes the dosing flow below 0.01 l/min without it ever going negative
requirements: [TC011, TC016]
quotes:
  TC011: The dosing flow must never be negative and must never exceed 10 l/min.
  TC016: >-
    When the run command is switched off, the dosing flow shall drop below 0.01 l/min within 1 minute and stay there,
    whatever the other settings.
category: behavioural
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given: {cmd.en: true}
when: {cmd.en: {change: decrease}}
then:
  meas.V_dot:
    - {relation: bounded, min: 0 l/min, max: 10 l/min, requirement: TC011, during: after_start}
    - {relation: settles_within, seconds: 60, to: 0, tolerance: 0.01 l/min, while: cmd.en < 0.5, requirement: TC016}
feedback: >-
  Sound. The 60 s deadline and 0.01 l/min threshold are the document's, the while excludes the running seed, and the
  limits hold at all times.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-ff9e82076a502fa8}
