version: 1
id: MR005
scenario: >-
  At the normal values the dosing flow settles at 2.484 l/min, and after the drive speed is lowered it settles at the
  delivery formula
requirements: [TC003, TC004, TC013]
quotes:
  TC003: At the normal values of all signals the dosing flow shall settle at 2.484 l/min, give or take 0.01 l/min.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC013: >-
    The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
    drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
category: performance
status: draft
given:
  cmd.strk: Medium
  cmd.nHd: 2
  drv.n_rel: 0.6
  proc.p_dis: 4 bar
  proc.T_fl: 20 °C
when: {drv.n_rel: {change: decrease, at_least: 0.05}}
then:
  meas.V_dot:
    - relation: follows
      expression: 4.14e-05
      tolerance: 0.01 l/min
      during: steady
      while: abs(`drv.n_rel` - 0.6) < 0.001
      requirement: TC003
    - relation: follows
      expression: >-
        5e-5 * `cmd.nHd` * 0.25 * (`cmd.strk` + 1) * `drv.n_rel` * (1 - 2e-7 * `proc.p_dis`) * (1 - 0.002 * (`proc.T_fl`
        - 293.15))
      tolerance: 0.01 l/min
      during: steady
      requirement: TC004
    - {relation: settles_within, seconds: 60, tolerance: 0.01 l/min, requirement: TC013}
assumptions:
  - 2.484 l/min is 4.14e-5 m3/s, and 60 % speed is 0.6.
  - The smallest speed change of 0.05 and the window of 0.001 only serve to tell the seed from the follow-up.
  - In SI units 3 l/min is 5e-5 m3/s, 0.02 per bar is 2e-7 per Pa and 20 °C is 293.15 K.
  - The stroke share S is 0.25 * (setting + 1), which gives 0.5, 0.75 and 1.
feedback: >-
  Sound. The seed is at the normal values, 4.14e-5 m3/s equals 2.484 l/min and is judged only in the seed, and the
  formula and settling band hold in both runs.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-8bff1bcd82aa8e7b}
