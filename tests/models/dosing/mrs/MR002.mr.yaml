version: 1
id: MR002
scenario: Raising the drive speed increases the settled flow, to the formula's value, and the totalised volume.
requirements: [TC005, TC004, TC013, TC019]
quotes:
  TC005: Raising the drive speed increases the dosing flow and the totalised volume.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC013: >-
    The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
    drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
category: behavioural
status: draft
simulation: {stop_time: 300, step_size: 0.2}
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
when:
  drv.n_rel: {change: increase}
then:
  meas.V_dot:
    - eventually_increases
    - relation: follows
      expression: >-
        5e-5 * cmd.nHd * (0.25 + 0.25 * cmd.strk) * drv.n_rel * (1 - 2e-7 * proc.p_dis) * (1 - 0.002 * (proc.T_fl -
        293.15))
      tolerance: 0.01 l/min
      during: steady
    - {relation: settles_within, seconds: 1 min, tolerance: 0.01 l/min}
  tot.V: [eventually_increases, {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l}]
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
    when: {drv.n_rel: {pattern: step, to: 0.89, at: 73}}
  - id: T2
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Full
      cmd.nHd: 1
      drv.n_rel: 0.12
      proc.p_dis: 980000
      proc.T_fl: 278.9
    when: {drv.n_rel: {pattern: step, to: 0.98, at: 75}}
  - id: T3
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 3
      drv.n_rel: 0.12
      proc.p_dis: 20000
      proc.T_fl: 317.3
    when: {drv.n_rel: {pattern: step, to: 0.33, at: 51}}
  - id: T4
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 1
      drv.n_rel: 0.77
      proc.p_dis: 980000
      proc.T_fl: 317.3
    when: {drv.n_rel: {pattern: step, to: 0.98, at: 68}}
  - id: T5
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Medium
      cmd.nHd: 2
      drv.n_rel: 0.83
      proc.p_dis: 330000
      proc.T_fl: 293.5
    when: {drv.n_rel: {pattern: step, to: 0.98, at: 66}}
assumptions:
  - 3 l/min is 5e-5 m3/s, 0.02 per bar is 2e-7 per Pa, and 20 °C is 293.15 K.
  - S is 0.25 + 0.25 times the stroke item's number, giving 0.5, 0.75 and 1.
feedback: "Sound: both increases are lasting, and the formula, settling band and integral keep their stated tolerances."
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-d790df8b369457f8
