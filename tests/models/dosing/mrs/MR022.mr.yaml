version: 1
id: MR022
scenario: >-
  Whichever way the drive speed changes, the totaliser equals the integral of the flow and never decreases, and the flow
  switch stays on
requirements: [TC019, TC020, TC017]
quotes:
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
  TC020: The totalised volume must never decrease while the totaliser reset is off.
  TC017: >-
    The flow switch shall come on within 10 seconds of the run command being switched on, and shall stay on for as long
    as the pump runs.
category: behavioural
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
when: {drv.n_rel: {pattern: step}}
then:
  tot.V:
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l, requirement: TC019, during: after_start}
    - {relation: holds, condition: rate(tot.V) >= -1e-10, requirement: TC020, during: after_start}
  sts.fsw: {relation: holds, condition: sts.fsw == 1, during: [10, null], requirement: TC017}
assumptions:
  - A rate of -1e-10 m3/s is allowed for numerical rounding of the total.
feedback: >-
  Sound, provided the run is logged at least once a second, which an MR cannot set. The reset rests off and the run
  command on, the 0.1 l and 10 s are the document's, and the rounding allowance is declared.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-9358674b107d84e0}
