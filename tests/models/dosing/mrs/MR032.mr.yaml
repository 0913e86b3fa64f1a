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
simulation: {stop_time: 300, step_size: 0.2}
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given:
  cmd.en: false
when:
  cmd.en: {change: increase, pattern: step}
then:
  sts.fsw: {relation: settles_within, seconds: 10, to: 1, while: cmd.en == 1, requirement: TC017}
  tot.V:
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l, requirement: TC019}
    - {relation: holds, condition: rate(tot.V) >= -1e-10, requirement: TC020}
tests:
  - id: T1
    given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}
    when: {cmd.en: {to: true, at: 64}}
  - id: T2
    given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}
    when: {cmd.en: {to: true, at: 59}}
  - id: T3
    given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}
    when: {cmd.en: {to: true, at: 58}}
  - id: T4
    given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}
    when: {cmd.en: {to: true, at: 48}}
  - id: T5
    given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 2, drv.n_rel: 0.61, proc.p_dis: 230000, proc.T_fl: 286.5}
    when: {cmd.en: {to: true, at: 63}}
assumptions:
  - A rate of -1e-10 m3/s is allowed for numerical rounding of the total.
  - "sts.fsw: the tolerance of settles_within, 2%, is the default; the text gives none"
feedback: >-
  Sound. The 10 s deadline is judged only with the run command on, and both totaliser claims hold in both runs with the
  reset off.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-aa3591f1bc44d1a6
