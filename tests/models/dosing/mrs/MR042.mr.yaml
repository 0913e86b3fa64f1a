version: 1
id: MR042
scenario: >-
  A reset pulse clears the accumulated total, which then counts from zero rather than from its old value, with no effect
  on the flow or the flow switch
requirements: [TC023, TC022, TC024, TC019, TC004, TC017]
quotes:
  TC023: Counting resumes from zero when the reset is released.
  TC022: >-
    Switching the totaliser reset on shall bring the totalised volume to zero within 2 seconds and keep it there for as
    long as the reset stays on.
  TC024: The totaliser reset must have no effect on the dosing flow or on the flow switch.
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC017: >-
    The flow switch shall come on within 10 seconds of the run command being switched on, and shall stay on for as long
    as the pump runs.
category: behavioural
status: draft
simulation: {stop_time: 300, step_size: 0.2}
given:
  cmd.en: true
  cmd.rst: false
when:
  cmd.rst: {change: increase, pattern: pulse, at: 60 s, width: 20 s}
then:
  tot.V:
    - relation: follows
      expression: integral(meas.V_dot * (1 - cmd.rst) * if(time > 70, 1, 0))
      tolerance: 0.0001
      while: cmd.rst == 0 and integral(cmd.rst) > 10
    - {relation: follows, expression: 0, tolerance: 1.0e-06, during: [62, 80], while: cmd.rst == 1}
    - relation: follows
      expression: integral(meas.V_dot)
      tolerance: 0.0001
      while: cmd.rst == 0 and integral(cmd.rst) < 10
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
    when: {cmd.rst: {to: true}}
  - id: T2
    given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 317.3}
    when: {cmd.rst: {to: true}}
  - id: T3
    given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 278.9}
    when: {cmd.rst: {to: true}}
  - id: T4
    given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 278.9}
    when: {cmd.rst: {to: true}}
  - id: T5
    given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.97, proc.p_dis: 430000, proc.T_fl: 310.1}
    when: {cmd.rst: {to: true}}
assumptions:
  - The pulse is chosen to start at 60 s and last 20 s, so the total must be zero from 62 s to the release at 80 s.
  - The time 70 s and 10 s of reset mark the middle of the pulse, to separate the counts before and after it.
  - >-
    The totaliser's accuracy of 0.1 litres (0.0001 m3) is taken to apply also to the count since the release, with the
    flow logged at least once a second.
  - Zero is judged to within 0.000001 m3 (0.001 litres); the document gives no tolerance.
  - 3 l/min is 0.00005 m3/s, 0.02 per bar is 0.0000002 per Pa and 20 °C is 293.15 K.
  - S is 0.25 + 0.25 times the number of the stroke setting.
feedback: >-
  Sound. The conditions separate the counts before, during and after the pulse, allow 2 s for clearing, and are right
  for the seed too.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-13d6e735c57c2630
