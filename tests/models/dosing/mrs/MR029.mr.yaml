version: 1
id: MR029
scenario: >-
  At the weakest duty, a speed step of exactly 20 points still raises the flow by at least 0.15 l/min within 10 s
requirements: [TC014, TC004, TC013]
quotes:
  TC014: >-
    When the drive speed is stepped up by 20 percentage points or more, the dosing flow shall rise by at least 0.15
    l/min within 10 seconds.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC013: >-
    The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
    drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
category: performance
status: draft
simulation: {stop_time: 300, step_size: 0.2}
given:
  cmd.strk: Short
  cmd.nHd: 1
  proc.p_dis: 10 bar
  proc.T_fl: 45 °C
when:
  drv.n_rel: {change: increase, pattern: step, by: 0.2}
then:
  meas.V_dot:
    - {relation: responds_within, seconds: 10, by: 0.15 l/min, direction: up}
    - {relation: settles_within, seconds: 60, tolerance: 0.01 l/min}
    - relation: follows
      expression: >-
        5e-5 * cmd.nHd * (0.25 + 0.25 * cmd.strk) * drv.n_rel * (1 - 2e-7 * proc.p_dis) * (1 - 0.002 * (proc.T_fl -
        293.15))
      tolerance: 0.01 l/min
      during: steady
tests:
  - id: T1
    given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.6}
    when: {drv.n_rel: {at: 68}}
  - id: T2
    given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.12}
    when: {drv.n_rel: {at: 51}}
  - id: T3
    given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.56}
    when: {drv.n_rel: {at: 53}}
  - id: T4
    given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.72}
    when: {drv.n_rel: {at: 49}}
  - id: T5
    given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.75}
    when: {drv.n_rel: {at: 66}}
assumptions:
  - 20 percentage points of speed is 0.2.
  - >-
    In SI units 3 l/min is 5e-5 m3/s, 0.02 per bar is 2e-7 per Pa and 20 °C is 293.15 K; S is 0.25 + 0.25 times the
    stroke item's number.
feedback: >-
  Sound. The 20-point step, the 0.15 l/min rise and the 10 s deadline are the document's and apply at the weakest duty
  too. The settling band and the SI formula are correct.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-9c7d499070e6f95e
