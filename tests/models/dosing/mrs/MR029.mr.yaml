version: 1
id: MR029
scenario: >-
  After a step in the chemical temperature the flow covers half its change in 6 seconds and settles at the stated
  delivery, while the totaliser keeps counting it
requirements: [TC015, TC019, TC020, TC013, TC004]
quotes:
  TC015: >-
    After a step in the stroke setting, the number of heads, the back pressure or the chemical temperature, the dosing
    flow shall cover at least half of its eventual change in the first 6 seconds.
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
  TC020: The totalised volume must never decrease while the totaliser reset is off.
  TC013: >-
    The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
    drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
category: performance
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
when: {proc.T_fl: {pattern: step}}
then:
  meas.V_dot:
    - {relation: responds_within, seconds: 6, fraction: 50%, requirement: TC015}
    - {relation: settles_within, seconds: 60, tolerance: 0.01 l/min, requirement: TC013}
    - relation: follows
      expression: >-
        5e-5 * cmd.nHd * (0.25 + 0.25 * cmd.strk) * drv.n_rel * (1 - 2e-7 * proc.p_dis) * (1 - 0.002 * (proc.T_fl -
        293.15))
      tolerance: 0.01 l/min
      during: steady
      requirement: TC004
  tot.V:
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l, requirement: TC019, during: after_start}
    - {relation: holds, condition: rate(tot.V) >= -1e-10, requirement: TC020, during: after_start}
assumptions:
  - In SI units 3 l/min is 5e-5 m3/s, 0.02 per bar is 2e-7 per Pa and 20 °C is 293.15 K.
  - S is written as 0.25 + 0.25 times the number of the stroke setting.
  - A rate of -1e-10 m3/s is allowed for numerical rounding of the total.
feedback: >-
  Sound: temperature is a named cause for both deadlines, and the formula and totaliser claims hold throughout the
  envelope.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-f00fa63aba2fc3d4}
