version: 1
id: MR004
scenario: >-
  With the run command on from power-up, rather than off, the pump starts at once from standstill and settles within 1
  minute at the formula's flow, while the totaliser integrates it from zero.
requirements: [TC002, TC001, TC004, TC012, TC019]
quotes:
  TC002: If the run command is already on, the pump starts at once.
  TC001: At power-up the pump is at a standstill and the totaliser reads zero.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC012: The dosing flow shall be within 0.01 l/min of its final value 1 minute after the run command is switched on.
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
category: performance
status: draft
simulation: {stop_time: 300, step_size: 0.2}
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given:
  cmd.en: false
when:
  cmd.en: {change: increase, pattern: constant}
then:
  meas.V_dot:
    - {relation: responds_within, seconds: 2 s, direction: up}
    - {relation: holds, condition: abs(initial(meas.V_dot)) <= 1.6667e-7}
    - {relation: settles_within, seconds: 1 min, tolerance: 0.01 l/min}
    - relation: follows
      expression: >-
        cmd.en * 5e-5 * cmd.nHd * (0.25 + 0.25 * cmd.strk) * drv.n_rel * (1 - 2e-7 * proc.p_dis) * (1 - 0.002 *
        (proc.T_fl - 293.15))
      tolerance: 0.01 l/min
      during: steady
  tot.V:
    - {relation: holds, condition: abs(initial(tot.V)) <= 1e-6}
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l}
tests:
  - id: T1
    given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}
    when: {cmd.en: {to: true}}
  - id: T2
    given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 317.3}
    when: {cmd.en: {to: true}}
  - id: T3
    given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 278.9}
    when: {cmd.en: {to: true}}
  - id: T4
    given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 278.9}
    when: {cmd.en: {to: true}}
  - id: T5
    given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.75, proc.p_dis: 20000, proc.T_fl: 303.1}
    when: {cmd.en: {to: true}}
assumptions:
  - "'At once' is taken as some flow appearing within 2 s of power-up."
  - Standstill is taken as a flow of at most 0.01 l/min (1.6667e-7 m3/s), the document's figure for a stopped pump.
  - A totaliser reading of zero is taken as at most 0.001 l (1e-6 m3).
  - 3 l/min is 5e-5 m3/s, 0.02 per bar is 2e-7 per Pa, and 20 °C is 293.15 K.
  - S is 0.25 + 0.25 times the stroke item's number, giving 0.5, 0.75 and 1.
feedback: >-
  The totaliser was checked only at its first sample. The reset stays off, so its balance applies in both runs: added
  that it equals the integral of the flow within 0.1 l, and cited TC019. The rest is unchanged.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-1b4c827bf0532930
