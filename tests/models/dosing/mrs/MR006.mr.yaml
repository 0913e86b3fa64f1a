version: 1
id: MR006
scenario: After a change of stroke setting either way, the flow settles at the formula's value within the stated times.
requirements: [TC004, TC013, TC015]
quotes:
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC013: >-
    The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
    drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
  TC015: >-
    After a step in the stroke setting, the number of heads, the back pressure or the chemical temperature, the dosing
    flow shall cover at least half of its eventual change in the first 6 seconds.
category: performance
status: draft
simulation: {stop_time: 300, step_size: 0.2}
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
when:
  cmd.strk: {pattern: step}
then:
  meas.V_dot:
    - relation: follows
      expression: >-
        5e-5 * cmd.nHd * (0.25 + 0.25 * cmd.strk) * drv.n_rel * (1 - 2e-7 * proc.p_dis) * (1 - 0.002 * (proc.T_fl -
        293.15))
      tolerance: 0.01 l/min
      during: steady
    - {relation: settles_within, seconds: 1 min, tolerance: 0.01 l/min}
    - {relation: responds_within, seconds: 6 s, fraction: 50%}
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
    when: {cmd.strk: {to: Full, at: 53}}
  - id: T2
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Full
      cmd.nHd: 1
      drv.n_rel: 0.98
      proc.p_dis: 20000
      proc.T_fl: 278.9
    when: {cmd.strk: {to: Short, at: 61}}
  - id: T3
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 3
      drv.n_rel: 0.12
      proc.p_dis: 980000
      proc.T_fl: 317.3
    when: {cmd.strk: {to: Medium, at: 63}}
  - id: T4
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Medium
      cmd.nHd: 1
      drv.n_rel: 0.12
      proc.p_dis: 20000
      proc.T_fl: 317.3
    when: {cmd.strk: {to: Short, at: 53}}
  - id: T5
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Medium
      cmd.nHd: 2
      drv.n_rel: 0.88
      proc.p_dis: 680000
      proc.T_fl: 290.3
    when: {cmd.strk: {to: Short, at: 75}}
assumptions:
  - 3 l/min is 5e-5 m3/s, 0.02 per bar is 2e-7 per Pa, and 20 °C is 293.15 K.
  - S is 0.25 + 0.25 times the stroke item's number, giving 0.5, 0.75 and 1.
feedback: "Sound: formula, settling and half response hold for a stroke step in either direction."
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-ee08d8d71ae57227
