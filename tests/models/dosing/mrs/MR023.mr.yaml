version: 1
id: MR023
scenario: Within 1 minute of the end of a ramp in the drive speed, the dosing flow settles at the formula's value
requirements: [TC013, TC004, TC011]
quotes:
  TC013: >-
    The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
    drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC011: The dosing flow must never be negative and must never exceed 10 l/min.
category: performance
status: draft
simulation: {stop_time: 300, step_size: 0.2}
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
when:
  drv.n_rel: {pattern: ramp}
then:
  meas.V_dot:
    - {relation: settles_within, seconds: 60, tolerance: 0.01 l/min}
    - relation: follows
      expression: >-
        5e-5 * cmd.nHd * (0.25 + 0.25 * cmd.strk) * drv.n_rel * (1 - 2e-7 * proc.p_dis) * (1 - 0.002 * (proc.T_fl -
        293.15))
      tolerance: 0.01 l/min
      during: steady
    - {relation: bounded, min: 0, max: 10 l/min}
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
    when: {drv.n_rel: {to: 0.89, at: 67, over: 24}}
  - id: T2
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 3
      drv.n_rel: 0.98
      proc.p_dis: 20000
      proc.T_fl: 317.3
    when: {drv.n_rel: {to: 0.12, at: 68, over: 8}}
  - id: T3
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Full
      cmd.nHd: 1
      drv.n_rel: 0.12
      proc.p_dis: 980000
      proc.T_fl: 278.9
    when: {drv.n_rel: {to: 0.33, at: 62, over: 24}}
  - id: T4
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Full
      cmd.nHd: 3
      drv.n_rel: 0.33
      proc.p_dis: 20000
      proc.T_fl: 278.9
    when: {drv.n_rel: {to: 0.12, at: 65, over: 9}}
  - id: T5
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 2
      drv.n_rel: 0.57
      proc.p_dis: 600000
      proc.T_fl: 279.8
    when: {drv.n_rel: {to: 0.95, at: 51, over: 7}}
assumptions:
  - 5e-5 m3/s is the document's 3 l/min per head.
  - 0.25 + 0.25 * cmd.strk gives the document's S of 0.5, 0.75 and 1 for Short, Medium and Full.
  - 2e-7 per Pa is the document's 0.02 per bar.
  - 293.15 K is the document's 20 °C.
feedback: >-
  Sound. The deadline counts from the end of the speed ramp, the formula is judged in steady state only, and the limits
  hold at all times.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-8c284bcb27ea15a3
