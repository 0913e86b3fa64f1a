version: 1
id: MR001
scenario: >-
  Whatever the drive speed and other settings at power-up, flow and totaliser start from zero, and the flow then settles
  at the formula's value while the totaliser integrates it.
requirements: [TC001, TC004, TC011, TC019]
quotes:
  TC001: At power-up the pump is at a standstill and the totaliser reads zero.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC011: The dosing flow must never be negative and must never exceed 10 l/min.
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
category: behavioural
status: draft
simulation: {stop_time: 300, step_size: 0.2}
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
when:
  drv.n_rel: {pattern: constant}
then:
  meas.V_dot:
    - {relation: holds, condition: abs(initial(meas.V_dot)) <= 1.6667e-7}
    - relation: follows
      expression: >-
        5e-5 * cmd.nHd * (0.25 + 0.25 * cmd.strk) * drv.n_rel * (1 - 2e-7 * proc.p_dis) * (1 - 0.002 * (proc.T_fl -
        293.15))
      tolerance: 0.01 l/min
      during: steady
    - {relation: bounded, min: 0 l/min, max: 10 l/min}
  tot.V:
    - {relation: holds, condition: abs(initial(tot.V)) <= 1e-6}
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l}
tests:
  - id: T1
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Medium
      cmd.nHd: 2
      drv.n_rel: 0.6
      proc.p_dis: 400000
      proc.T_fl: 293.15
    when: {drv.n_rel: {to: 0.89}}
  - id: T2
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 3
      drv.n_rel: 0.98
      proc.p_dis: 980000
      proc.T_fl: 317.3
    when: {drv.n_rel: {to: 0.12}}
  - id: T3
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Full
      cmd.nHd: 1
      drv.n_rel: 0.12
      proc.p_dis: 20000
      proc.T_fl: 278.9
    when: {drv.n_rel: {to: 0.33}}
  - id: T4
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Full
      cmd.nHd: 3
      drv.n_rel: 0.33
      proc.p_dis: 980000
      proc.T_fl: 278.9
    when: {drv.n_rel: {to: 0.12}}
  - id: T5
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Medium
      cmd.nHd: 3
      drv.n_rel: 0.68
      proc.p_dis: 210000
      proc.T_fl: 298.5
    when: {drv.n_rel: {to: 0.16}}
assumptions:
  - Standstill is taken as a flow of at most 0.01 l/min (1.6667e-7 m3/s), the document's figure for a stopped pump.
  - A totaliser reading of zero is taken as at most 0.001 l (1e-6 m3).
  - 3 l/min is 5e-5 m3/s, 0.02 per bar is 2e-7 per Pa, and 20 °C is 293.15 K.
  - S is 0.25 + 0.25 times the stroke item's number, giving 0.5, 0.75 and 1.
feedback: "Sound: the initial state, formula, limits and integral match the document, and the conversions are right."
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-c3d918cbf813ba9a
