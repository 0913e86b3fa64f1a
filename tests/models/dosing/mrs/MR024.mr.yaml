version: 1
id: MR024
scenario: >-
  A step up in drive speed of 20 points or more raises the flow by at least 0.15 l/min within 10 seconds, and the flow
  settles at the stated delivery
requirements: [TC014, TC013, TC004]
quotes:
  TC014: >-
    When the drive speed is stepped up by 20 percentage points or more, the dosing flow shall rise by at least 0.15
    l/min within 10 seconds.
  TC013: >-
    The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
    drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
category: performance
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
when: {drv.n_rel: {change: increase, pattern: step, at_least: 0.2}}
then:
  meas.V_dot:
    - {relation: responds_within, seconds: 10, by: 0.15 l/min, direction: up, requirement: TC014}
    - {relation: settles_within, seconds: 60, tolerance: 0.01 l/min, requirement: TC013}
    - relation: follows
      expression: >-
        5e-5 * cmd.nHd * (0.25 + 0.25 * cmd.strk) * drv.n_rel * (1 - 2e-7 * proc.p_dis) * (1 - 0.002 * (proc.T_fl -
        293.15))
      tolerance: 0.01 l/min
      during: steady
      requirement: TC004
assumptions:
  - 20 percentage points are 0.2 of rated speed.
  - In SI units 3 l/min is 5e-5 m3/s, 0.02 per bar is 2e-7 per Pa and 20 °C is 293.15 K.
  - S is written as 0.25 + 0.25 times the number of the stroke setting.
feedback: "Sound: the smallest step, the rise, both deadlines and the SI form of the formula match the document."
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-30c46af519b6bc2c}
