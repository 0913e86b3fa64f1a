version: 1
id: MR028
scenario: >-
  A speed step up of 20 points or more raises the flow by at least 0.15 l/min within 10 s, and the flow settles to the
  formula while the totaliser integrates it
requirements: [TC014, TC004, TC013, TC019, TC020]
quotes:
  TC014: >-
    When the drive speed is stepped up by 20 percentage points or more, the dosing flow shall rise by at least 0.15
    l/min within 10 seconds.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC013: >-
    The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
    drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
  TC020: The totalised volume must never decrease while the totaliser reset is off.
category: performance
status: draft
simulation: {stop_time: 300, step_size: 0.2}
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
when:
  drv.n_rel: {change: increase, pattern: step, at_least: 0.2}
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
  tot.V:
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l}
    - {relation: holds, condition: rate(tot.V) >= -1e-10}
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
    when: {drv.n_rel: {to: 0.91, at: 56}}
  - id: T2
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 1
      drv.n_rel: 0.12
      proc.p_dis: 980000
      proc.T_fl: 317.3
    when: {drv.n_rel: {to: 0.98, at: 54}}
  - id: T3
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Full
      cmd.nHd: 3
      drv.n_rel: 0.12
      proc.p_dis: 20000
      proc.T_fl: 278.9
    when: {drv.n_rel: {to: 0.39, at: 64}}
  - id: T4
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Full
      cmd.nHd: 1
      drv.n_rel: 0.72
      proc.p_dis: 980000
      proc.T_fl: 278.9
    when: {drv.n_rel: {to: 0.98, at: 49}}
  - id: T5
    given:
      cmd.en: true
      cmd.rst: false
      cmd.strk: Short
      cmd.nHd: 1
      drv.n_rel: 0.62
      proc.p_dis: 320000
      proc.T_fl: 300.1
    when: {drv.n_rel: {to: 0.94, at: 57}}
assumptions:
  - 20 percentage points of speed is 0.2.
  - >-
    In SI units 3 l/min is 5e-5 m3/s, 0.02 per bar is 2e-7 per Pa and 20 °C is 293.15 K; S is 0.25 + 0.25 times the
    stroke item's number.
  - A rate of -1e-10 m3/s is allowed for numerical rounding of the totaliser.
feedback: >-
  Sound. The smallest step of 0.2, the rise of 0.15 l/min within 10 s, the settling, the formula and the totaliser
  claims all match the document.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-baa018c199199ecf
