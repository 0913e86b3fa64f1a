version: 1
id: MR001
scenario: >-
  With the run command off or already on at power-up, the dosing flow and the totaliser start from zero, and the
  totaliser then counts the flow
requirements: [TC001, TC004, TC019]
quotes:
  TC001: At power-up the pump is at a standstill and the totaliser reads zero.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
category: behavioural
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given: {cmd.en: 0}
when: {cmd.en: {change: increase, pattern: constant}}
then:
  meas.V_dot:
    - {relation: holds, condition: abs(initial(`meas.V_dot`)) <= 1.6667e-7, requirement: TC001, during: after_start}
    - relation: follows
      expression: >-
        5e-5 * `cmd.nHd` * 0.25 * (`cmd.strk` + 1) * `drv.n_rel` * (1 - 2e-7 * `proc.p_dis`) * (1 - 0.002 * (`proc.T_fl`
        - 293.15))
      tolerance: 0.01 l/min
      during: steady
      while: "`cmd.en` == 1"
      requirement: TC004
  tot.V:
    - {relation: holds, condition: abs(initial(`tot.V`)) <= 1e-5, requirement: TC001, during: after_start}
    - {relation: follows, expression: integral(`meas.V_dot`), tolerance: 0.1 l, requirement: TC019, during: after_start}
assumptions:
  - Standstill is taken as a flow within 1.6667e-7 m3/s (0.01 l/min) of zero, the document's limit for a stopped pump.
  - A totaliser reading of zero is taken as within 1e-5 m3 (0.01 litres).
  - In SI units 3 l/min is 5e-5 m3/s, 0.02 per bar is 2e-7 per Pa and 20 °C is 293.15 K.
  - The stroke share S is 0.25 * (setting + 1), which gives 0.5, 0.75 and 1.
  - The flow is taken to be logged at least every 1 s, as TC019 requires.
feedback: >-
  Sound. The zero initial values and the integral hold in both runs, the formula is judged only in steady state with the
  run command on, and the tolerances on zero are listed as assumptions.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-55d81443a9f5d25b}
