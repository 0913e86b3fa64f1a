version: 1
id: MR026
scenario: >-
  Through a speed ramp in either direction the totaliser integrates the flow and never decreases, and the flow switch
  stays on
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
  drv.n_rel: {pattern: ramp}
then:
  tot.V:
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l}
    - {relation: holds, condition: rate(tot.V) >= -1e-10}
  sts.fsw: {relation: holds, condition: sts.fsw == 1, during: [10, null]}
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
    when: {drv.n_rel: {to: 0.89, at: 69, over: 14}}
  - id: T2
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Full
      cmd.nHd: 3
      drv.n_rel: 0.98
      proc.p_dis: 980000
      proc.T_fl: 278.9
    when: {drv.n_rel: {to: 0.12, at: 50, over: 15}}
  - id: T3
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 1
      drv.n_rel: 0.12
      proc.p_dis: 20000
      proc.T_fl: 317.3
    when: {drv.n_rel: {to: 0.33, at: 62, over: 19}}
  - id: T4
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 3
      drv.n_rel: 0.33
      proc.p_dis: 980000
      proc.T_fl: 317.3
    when: {drv.n_rel: {to: 0.12, at: 53, over: 22}}
  - id: T5
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Medium
      cmd.nHd: 2
      drv.n_rel: 0.55
      proc.p_dis: 230000
      proc.T_fl: 289.7
    when: {drv.n_rel: {to: 0.21, at: 60, over: 17}}
assumptions:
  - A rate of -1e-10 m3/s is allowed for numerical rounding of the totaliser.
feedback: >-
  Sound. The reset stays off and the pump runs from power-up, so the integral and the non-decreasing count hold
  throughout, and the flow switch is on from 10 s.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-0bef6f7e681a9cf2
