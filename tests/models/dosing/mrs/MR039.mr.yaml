version: 1
id: MR039
scenario: >-
  Stopping the pump at any duty does not clear the count, which holds within 0.01 litres from 1 minute after the stop
requirements: [TC021, TC019, TC020]
quotes:
  TC021: >-
    Stopping the pump does not clear the count: from 1 minute after the run command is switched off, the totalised
    volume shall hold its value to within 0.01 litres.
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
  TC020: The totalised volume must never decrease while the totaliser reset is off.
category: behavioural
status: draft
simulation: {stop_time: 300, step_size: 0.2}
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given:
  cmd.en: true
  cmd.rst: false
when:
  cmd.en: {change: decrease, pattern: step}
then:
  tot.V:
    - {relation: settles_within, seconds: 60, tolerance: 1.0e-05, while: cmd.en == 0}
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.0001}
    - {relation: holds, condition: rate(tot.V) >= -0.000000001}
tests:
  - id: T1
    given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}
    when: {cmd.en: {to: false, at: 73}}
  - id: T2
    given: {cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}
    when: {cmd.en: {to: false, at: 58}}
  - id: T3
    given: {cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}
    when: {cmd.en: {to: false, at: 51}}
  - id: T4
    given: {cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}
    when: {cmd.en: {to: false, at: 58}}
  - id: T5
    given: {cmd.strk: Medium, cmd.nHd: 3, drv.n_rel: 0.22, proc.p_dis: 120000, proc.T_fl: 280.2}
    when: {cmd.en: {to: false, at: 52}}
assumptions:
  - 0.01 litres is 0.00001 m3 and 0.1 litres is 0.0001 m3.
  - A rate down to -1e-9 m3/s is taken as numerical noise, not a decrease.
  - The simulation logs the flow at least once a second.
feedback: >-
  Sound. The hold is judged only in the stopped run, from 1 minute after the stop; the integral and rate claims show
  that the count is not cleared. The conversions are right.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-224e0ee8377ee3ec
