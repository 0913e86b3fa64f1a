version: 1
id: MR032
scenario: >-
  Switching the run command on turns the flow switch on within 10 seconds and keeps it on, while the totaliser counts
  the flow
requirements: [TC017, TC019, TC020]
quotes:
  TC017: >-
    The flow switch shall come on within 10 seconds of the run command being switched on, and shall stay on for as long
    as the pump runs.
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
  TC020: The totalised volume must never decrease while the totaliser reset is off.
category: performance
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given: {cmd.en: false}
when: {cmd.en: {change: increase, pattern: step}}
then:
  sts.fsw: {relation: settles_within, seconds: 10, to: 1, while: cmd.en == 1, requirement: TC017}
  tot.V:
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l, requirement: TC019, during: after_start}
    - {relation: holds, condition: rate(tot.V) >= -1e-10, requirement: TC020, during: after_start}
assumptions:
  - A rate of -1e-10 m3/s is allowed for numerical rounding of the total.
  - "sts.fsw: the tolerance of settles_within, 2%, is the default; the text gives none"
feedback: >-
  Sound. The 10 s deadline is judged only with the run command on, and both totaliser claims hold in both runs with the
  reset off.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-a3acbd7daabcc368}
