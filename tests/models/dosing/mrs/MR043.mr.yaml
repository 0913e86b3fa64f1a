version: 1
id: MR043
scenario: >-
  Switching the reset on after the pump has been stopped zeroes the held total within 2 seconds, with no effect on the
  flow or the flow switch
requirements: [TC022, TC024, TC021, TC016, TC018]
quotes:
  TC022: >-
    Switching the totaliser reset on shall bring the totalised volume to zero within 2 seconds and keep it there for as
    long as the reset stays on.
  TC024: The totaliser reset must have no effect on the dosing flow or on the flow switch.
  TC021: >-
    Stopping the pump does not clear the count: from 1 minute after the run command is switched off, the totalised
    volume shall hold its value to within 0.01 litres.
  TC016: >-
    When the run command is switched off, the dosing flow shall drop below 0.01 l/min within 1 minute and stay there,
    whatever the other settings.
  TC018: The flow switch shall go off no later than 45 seconds after the run command is switched off.
category: behavioural
status: draft
simulation: {stop_time: 500, step_size: 0.2}
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given:
  cmd.en: {pattern: step, from: 1, to: 0, at: 30 s}
  cmd.rst: false
when:
  cmd.rst: {change: increase, pattern: step, at: 60 s}
then:
  tot.V:
    - {relation: settles_within, seconds: 2, to: 0, tolerance: 1.0e-06, while: cmd.rst == 1}
    - {relation: follows, expression: final(tot.V), tolerance: 1.0e-05, during: [90, null]}
  meas.V_dot: [equal_to, {relation: bounded, max: 0.01 l/min, during: [90, null]}]
  sts.fsw: [equal_to, {relation: holds, condition: sts.fsw == 0, during: [75, null]}]
tests:
  - id: T1
    given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}
    when: {cmd.rst: {to: true}}
  - id: T2
    given: {cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}
    when: {cmd.rst: {to: true}}
  - id: T3
    given: {cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}
    when: {cmd.rst: {to: true}}
  - id: T4
    given: {cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}
    when: {cmd.rst: {to: true}}
  - id: T5
    given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.4, proc.p_dis: 280000, proc.T_fl: 287.6}
    when: {cmd.rst: {to: true}}
assumptions:
  - The stop at 30 s and the reset at 60 s are chosen times; 75 s and 90 s are 45 seconds and 1 minute after the stop.
  - Zero is judged to within 0.000001 m3 (0.001 litres); the document gives no tolerance.
  - 0.01 litres is 0.00001 m3.
feedback: >-
  Sound. Both runs stop at 30 s, so the 75 s and 90 s windows match the document's deadlines; the total is constant from
  90 s in both, and zero is required only with the reset on.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-60265900d85fa9fa
