version: 1
id: MR004
scenario: >-
  With the run command already on at power-up, the flow starts at once and settles within 1 minute at the delivery
  formula
requirements: [TC002, TC012, TC004]
quotes:
  TC002: If the run command is already on, the pump starts at once.
  TC012: The dosing flow shall be within 0.01 l/min of its final value 1 minute after the run command is switched on.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
category: performance
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given: {cmd.en: 0}
when: {cmd.en: {change: increase, pattern: constant}}
then:
  meas.V_dot:
    - {relation: responds_within, seconds: 2, direction: up, requirement: TC002}
    - {relation: settles_within, seconds: 60, tolerance: 0.01 l/min, requirement: TC012}
    - relation: follows
      expression: >-
        5e-5 * `cmd.nHd` * 0.25 * (`cmd.strk` + 1) * `drv.n_rel` * (1 - 2e-7 * `proc.p_dis`) * (1 - 0.002 * (`proc.T_fl`
        - 293.15))
      tolerance: 0.01 l/min
      during: steady
      while: "`cmd.en` == 1"
      requirement: TC004
assumptions:
  - "'At once' is taken as a flow above the noise floor within 2 s of power-up; the document gives no figure."
  - In SI units 3 l/min is 5e-5 m3/s, 0.02 per bar is 2e-7 per Pa and 20 °C is 293.15 K.
  - The stroke share S is 0.25 * (setting + 1), which gives 0.5, 0.75 and 1.
feedback: >-
  Sound. The constant pattern counts the deadlines from power-up, the 2 s reading of 'at once' is declared, and the
  formula excludes the stopped seed.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-d7bdfe4c9c1548e8}
