version: 1
id: MR041
scenario: >-
  Releasing a reset held since power-up starts the count from zero, with no effect on the flow or the flow switch
requirements: [TC023, TC022, TC024, TC004, TC017]
quotes:
  TC023: Counting resumes from zero when the reset is released.
  TC022: >-
    Switching the totaliser reset on shall bring the totalised volume to zero within 2 seconds and keep it there for as
    long as the reset stays on.
  TC024: The totaliser reset must have no effect on the dosing flow or on the flow switch.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC017: >-
    The flow switch shall come on within 10 seconds of the run command being switched on, and shall stay on for as long
    as the pump runs.
category: behavioural
status: draft
simulation: {stop_time: 300, step_size: 0.2}
given:
  cmd.en: true
  cmd.rst: true
when:
  cmd.rst: {change: decrease, pattern: step}
then:
  tot.V:
    - {relation: follows, expression: integral(meas.V_dot * (1 - cmd.rst)), tolerance: 0.0001}
    - eventually_increases
    - {relation: follows, expression: 0, tolerance: 1.0e-06, during: [2, null], while: cmd.rst == 1}
  meas.V_dot:
    - equal_to
    - relation: follows
      expression: >-
        0.00005 * cmd.nHd * (0.25 + 0.25 * cmd.strk) * drv.n_rel * (1 - 0.0000002 * proc.p_dis) * (1 - 0.002 *
        (proc.T_fl - 293.15))
      tolerance: 0.01 l/min
      during: steady
  sts.fsw: [equal_to, {relation: holds, condition: sts.fsw == 1, during: [10, null]}]
tests:
  - id: T1
    given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}
    when: {cmd.rst: {to: false, at: 65}}
  - id: T2
    given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}
    when: {cmd.rst: {to: false, at: 71}}
  - id: T3
    given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}
    when: {cmd.rst: {to: false, at: 64}}
  - id: T4
    given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}
    when: {cmd.rst: {to: false, at: 65}}
  - id: T5
    given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.8, proc.p_dis: 790000, proc.T_fl: 297.4}
    when: {cmd.rst: {to: false, at: 55}}
assumptions:
  - >-
    The totaliser's accuracy of 0.1 litres (0.0001 m3) is taken to apply to the count since the release, with the flow
    logged at least once a second.
  - Zero is judged to within 0.000001 m3 (0.001 litres); the document gives no tolerance.
  - 3 l/min is 0.00005 m3/s, 0.02 per bar is 0.0000002 per Pa and 20 °C is 293.15 K.
  - S is 0.25 + 0.25 times the number of the stroke setting.
feedback: >-
  Sound. The gated integral is right for both runs, the difference in the total lasts, and the tolerances not given in
  the document are listed as assumptions.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-39083e98e5e584fd
