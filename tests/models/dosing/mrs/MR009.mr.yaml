version: 1
id: MR009
scenario: >-
  A longer stroke setting raises the settled dosing flow to the value of the delivery formula, within the flow limits
requirements: [TC007, TC004, TC011]
quotes:
  TC007: A longer stroke setting gives a higher dosing flow.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC011: The dosing flow must never be negative and must never exceed 10 l/min.
category: behavioural
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
when: {cmd.strk: {change: increase}}
then:
  meas.V_dot:
    - {relation: eventually_increases, requirement: TC007}
    - relation: follows
      expression: >-
        0.00005 * cmd.nHd * 0.25 * (cmd.strk + 1) * drv.n_rel * (1 - 0.0000002 * proc.p_dis) * (1 - 0.002 * (proc.T_fl -
        293.15))
      tolerance: 0.01 l/min
      during: steady
      requirement: TC004
    - {relation: bounded, min: 0 l/min, max: 10 l/min, requirement: TC011, during: after_start}
assumptions:
  - In SI units, 3 l/min is 0.00005 m3/s, 0.02 per bar is 0.0000002 per Pa and 20 °C is 293.15 K.
  - 0.25 * (cmd.strk + 1) gives the stroke shares 0.5, 0.75 and 1.
feedback: >-
  Sound. A longer stroke gives a lasting rise throughout the envelope; the stroke shares, steady formula and flow limits
  match the document.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-0650c6b987ec1ce2}
