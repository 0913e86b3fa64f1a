version: 1
id: MR012
scenario: A different drive speed, held for the whole run, scales the dosing flow and the totalised volume in proportion
requirements: [TC010, TC004, TC019]
quotes:
  TC010: >-
    Over a run at constant settings, the dosing flow and the totalised volume shall both be proportional to the drive
    speed, to within 0.5 %.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
category: behavioural
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
when: {drv.n_rel: {pattern: constant}}
then:
  meas.V_dot:
    - {relation: proportional_to, tolerance: 0.5%, requirement: TC010}
    - relation: follows
      expression: >-
        0.00005 * cmd.nHd * 0.25 * (cmd.strk + 1) * drv.n_rel * (1 - 0.0000002 * proc.p_dis) * (1 - 0.002 * (proc.T_fl -
        293.15))
      tolerance: 0.01 l/min
      during: steady
      requirement: TC004
  tot.V:
    - {relation: proportional_to, tolerance: 0.5%, requirement: TC010}
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.0001, requirement: TC019, during: after_start}
assumptions:
  - In SI units, 3 l/min is 0.00005 m3/s, 0.02 per bar is 0.0000002 per Pa and 20 °C is 293.15 K.
  - 0.25 * (cmd.strk + 1) gives the stroke shares 0.5, 0.75 and 1.
  - 0.1 litres is 0.0001 m3.
  - The simulation is taken to log the flow at steps of 1 s or less, as TC019 requires.
feedback: >-
  Sound. The constant pattern gives a run at constant settings, over which both outputs must be proportional within 0.5
  %. The formula and integral use the stated tolerances, the reset stays off, and the logging condition is listed as an
  assumption.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-62c592748cbca248}
