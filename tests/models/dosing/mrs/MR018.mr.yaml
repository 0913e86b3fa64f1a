version: 1
id: MR018
scenario: >-
  After a step up in the number of heads, the dosing flow settles within 1 minute at the formula's value and keeps its
  limits
requirements: [TC013, TC004, TC011, TC015]
quotes:
  TC013: >-
    The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
    drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC011: The dosing flow must never be negative and must never exceed 10 l/min.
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
  cmd.nHd: {change: increase, pattern: step}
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
    - {relation: responds_within, seconds: 6, fraction: 50%}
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
    when: {cmd.nHd: {to: 3, at: 73}}
  - id: T2
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 1
      drv.n_rel: 0.98
      proc.p_dis: 20000
      proc.T_fl: 278.9
    when: {cmd.nHd: {to: 3, at: 73}}
  - id: T3
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Full
      cmd.nHd: 1
      drv.n_rel: 0.12
      proc.p_dis: 980000
      proc.T_fl: 317.3
    when: {cmd.nHd: {to: 2, at: 47}}
  - id: T4
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Full
      cmd.nHd: 2
      drv.n_rel: 0.12
      proc.p_dis: 20000
      proc.T_fl: 317.3
    when: {cmd.nHd: {to: 3, at: 75}}
  - id: T5
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Medium
      cmd.nHd: 1
      drv.n_rel: 0.61
      proc.p_dis: 680000
      proc.T_fl: 295.6
    when: {cmd.nHd: {to: 2, at: 50}}
assumptions:
  - 5e-5 m3/s is the document's 3 l/min per head.
  - 0.25 + 0.25 * cmd.strk gives the document's S of 0.5, 0.75 and 1 for Short, Medium and Full.
  - 2e-7 per Pa is the document's 0.02 per bar.
  - 293.15 K is the document's 20 °C.
feedback: >-
  Sound. Settling in 60 s and half the change in 6 s are both stated for a step in the number of heads; formula and
  limits are correct.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-99e318225dc5322f
