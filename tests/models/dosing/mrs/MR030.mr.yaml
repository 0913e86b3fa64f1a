version: 1
id: MR030
scenario: >-
  Switching the run command off stops the flow within 1 minute and turns the flow switch off within 45 seconds, while
  the totaliser keeps its count
requirements: [TC016, TC018, TC019, TC020, TC021, TC011]
quotes:
  TC016: >-
    When the run command is switched off, the dosing flow shall drop below 0.01 l/min within 1 minute and stay there,
    whatever the other settings.
  TC018: The flow switch shall go off no later than 45 seconds after the run command is switched off.
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
  TC020: The totalised volume must never decrease while the totaliser reset is off.
  TC021: >-
    Stopping the pump does not clear the count: from 1 minute after the run command is switched off, the totalised
    volume shall hold its value to within 0.01 litres.
  TC011: The dosing flow must never be negative and must never exceed 10 l/min.
category: performance
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given: {cmd.en: true}
when: {cmd.en: {change: decrease, pattern: step}}
then:
  meas.V_dot:
    - {relation: settles_within, seconds: 60, to: 0, tolerance: 0.01 l/min, while: cmd.en == 0, requirement: TC016}
    - {relation: bounded, min: 0 l/min, max: 10 l/min, requirement: TC011, during: after_start}
  sts.fsw: {relation: settles_within, seconds: 45, to: 0, tolerance: 0.1, while: cmd.en == 0, requirement: TC018}
  tot.V:
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l, requirement: TC019, during: after_start}
    - {relation: holds, condition: rate(tot.V) >= -1e-10, requirement: TC020, during: after_start}
    - {relation: settles_within, seconds: 60, tolerance: 0.01 l, while: cmd.en == 0, requirement: TC021}
assumptions:
  - The tolerance of 0.1 on the flow switch only tells off (0) from on (1).
  - A rate of -1e-10 m3/s is allowed for numerical rounding of the total.
feedback: >-
  Sound: the stop claims apply only to the stopped run, with the document's deadlines and bands, and the invariants hold
  in both runs.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-fd29bb26ee704e15}
