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
simulation: {stop_time: 300, step_size: 0.2}
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
when:
  drv.n_rel: {pattern: step}
then:
  tot.V:
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l, requirement: TC019}
    - {relation: holds, condition: rate(tot.V) >= -1e-10, requirement: TC020}
  sts.fsw: {relation: holds, condition: sts.fsw == 1, during: [10, null], requirement: TC017}
tests:
  - id: T1
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Medium
      cmd.nHd: 2
      drv.n_rel: 0.6
      proc.p_dis: 400000
      proc.T_fl: 293.15
    when: {drv.n_rel: {to: 0.89, at: 62}}
  - id: T2
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Full
      cmd.nHd: 1
      drv.n_rel: 0.98
      proc.p_dis: 980000
      proc.T_fl: 317.3
    when: {drv.n_rel: {to: 0.12, at: 69}}
  - id: T3
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 3
      drv.n_rel: 0.12
      proc.p_dis: 20000
      proc.T_fl: 278.9
    when: {drv.n_rel: {to: 0.33, at: 64}}
  - id: T4
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 1
      drv.n_rel: 0.33
      proc.p_dis: 980000
      proc.T_fl: 278.9
    when: {drv.n_rel: {to: 0.12, at: 67}}
  - id: T5
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 1
      drv.n_rel: 0.52
      proc.p_dis: 450000
      proc.T_fl: 292.7
    when: {drv.n_rel: {to: 0.17, at: 53}}
assumptions:
  - A rate of -1e-10 m3/s is allowed for numerical rounding of the total.
feedback: >-
  Sound, provided the run is logged at least once a second, which an MR cannot set. The reset rests off and the run
  command on, the 0.1 l and 10 s are the document's, and the rounding allowance is declared.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-10b9c25feb13672e
