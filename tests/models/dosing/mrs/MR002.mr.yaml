version: 1
id: MR002
scenario: A higher drive speed raises the dosing flow, to the delivery formula, and raises the totalised volume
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
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
when: {drv.n_rel: {change: increase}}
then:
  meas.V_dot:
    - {relation: eventually_increases, requirement: TC005}
    - relation: follows
      expression: >-
        5e-5 * `cmd.nHd` * 0.25 * (`cmd.strk` + 1) * `drv.n_rel` * (1 - 2e-7 * `proc.p_dis`) * (1 - 0.002 * (`proc.T_fl`
        - 293.15))
      tolerance: 0.01 l/min
      during: steady
      requirement: TC004
    - {relation: settles_within, seconds: 60, tolerance: 0.01 l/min, requirement: TC013}
  tot.V:
    - {relation: eventually_increases, requirement: TC005}
    - {relation: follows, expression: integral(`meas.V_dot`), tolerance: 0.1 l, requirement: TC019, during: after_start}
assumptions:
  - In SI units 3 l/min is 5e-5 m3/s, 0.02 per bar is 2e-7 per Pa and 20 °C is 293.15 K.
  - The stroke share S is 0.25 * (setting + 1), which gives 0.5, 0.75 and 1.
  - The flow is taken to be logged at least every 1 s, as TC019 requires.
feedback: >-
  Sound. Both increases are lasting and stated by TC005; the SI formula, the 60 s settling band and the 0.1 litre
  integral tolerance match the document.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-7fa84bc7d6377f71}
