version: 1
id: MR038
scenario: >-
  After a temporary stop the flow switch is on again within 10 s of the restart, and the totaliser integrates the flow
  throughout without decreasing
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
  cmd.en: true
when:
  cmd.en: {change: decrease, pattern: pulse, width: 60}
then:
  sts.fsw: {relation: settles_within, seconds: 10, to: 1}
  tot.V:
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l}
    - {relation: holds, condition: rate(tot.V) >= -1e-10}
tests:
  - id: T1
    given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}
    when: {cmd.en: {to: false, at: 69}}
  - id: T2
    given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}
    when: {cmd.en: {to: false, at: 55}}
  - id: T3
    given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}
    when: {cmd.en: {to: false, at: 72}}
  - id: T4
    given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}
    when: {cmd.en: {to: false, at: 52}}
  - id: T5
    given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 2, drv.n_rel: 0.89, proc.p_dis: 520000, proc.T_fl: 300.1}
    when: {cmd.en: {to: false, at: 54}}
assumptions:
  - The stop lasts 60 s, long enough for the flow switch to go off.
  - A rate of -1e-10 m3/s is allowed for numerical rounding of the totaliser.
  - "sts.fsw: the tolerance of settles_within, 2%, is the default; the text gives none"
feedback: >-
  Sound. The deadline counts from the end of the pulse, which is the restart; the seed runs throughout, and the
  totaliser is never reset.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-5ec19feefe88cc86
