version: 1
id: MR007
scenario: After the back pressure changes either way, the dosing flow settles at the delivery formula
requirements: [TC004, TC013]
quotes:
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC013: >-
    The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
    drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
category: performance
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
when: {proc.p_dis: {pattern: step}}
then:
  meas.V_dot:
    - relation: follows
      expression: >-
        5e-5 * `cmd.nHd` * 0.25 * (`cmd.strk` + 1) * `drv.n_rel` * (1 - 2e-7 * `proc.p_dis`) * (1 - 0.002 * (`proc.T_fl`
        - 293.15))
      tolerance: 0.01 l/min
      during: steady
      requirement: TC004
    - {relation: settles_within, seconds: 60, tolerance: 0.01 l/min, requirement: TC013}
assumptions:
  - In SI units 3 l/min is 5e-5 m3/s, 0.02 per bar is 2e-7 per Pa and 20 °C is 293.15 K.
  - The stroke share S is 0.25 * (setting + 1), which gives 0.5, 0.75 and 1.
feedback: >-
  Sound. The pressure term is correctly converted to Pa, and the steady formula and 60 s settling band hold for a step
  either way.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-f202cdb8f70be2ef}
