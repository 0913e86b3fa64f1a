version: 1
id: MR025
scenario: >-
  With one head at short stroke, 10 bar and 45 °C, a speed step of just 20 points still raises the flow by 0.15 l/min
  within 10 seconds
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
given:
  cmd.strk: Short
  cmd.nHd: 1
  proc.p_dis: 10 bar
  proc.T_fl: 45 °C
when: {drv.n_rel: {change: increase, pattern: step, by: 0.2}}
then:
  meas.V_dot:
    - {relation: responds_within, seconds: 10, by: 0.15 l/min, direction: up, requirement: TC014}
    - {relation: settles_within, seconds: 60, tolerance: 0.01 l/min, requirement: TC013}
    - {relation: follows, expression: 1.9e-5 * drv.n_rel, tolerance: 0.01 l/min, during: steady, requirement: TC004}
assumptions:
  - 20 percentage points are 0.2 of rated speed.
  - At this duty the formula gives 3 × 0.5 × 0.8 × 0.95 = 1.14 l/min, or 1.9e-5 m3/s, at full speed.
feedback: "Sound: it tests the weakest duty with the smallest stated step, and 1.9e-5 m3/s at full speed is correct."
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-7a9fa51a12f4afcd}
