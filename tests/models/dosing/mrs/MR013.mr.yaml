version: 1
id: MR013
scenario: >-
  Stepping to full speed at the duty of greatest delivery keeps the dosing flow within 10 l/min, and it settles within 1
  minute
requirements: [TC011, TC013, TC004]
quotes:
  TC011: The dosing flow must never be negative and must never exceed 10 l/min.
  TC013: >-
    The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
    drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
category: behavioural
status: draft
simulation: {stop_time: 300, step_size: 0.2}
given:
  cmd.strk: Full
  cmd.nHd: 3
  drv.n_rel: 0.1
  proc.p_dis: 0 bar
  proc.T_fl: 278.15
when:
  drv.n_rel: {change: increase, pattern: step, to: 1}
then:
  meas.V_dot:
    - {relation: bounded, min: 0, max: 10 l/min}
    - {relation: settles_within, seconds: 60, tolerance: 0.01 l/min}
    - relation: follows
      expression: >-
        5e-5 * cmd.nHd * (0.25 + 0.25 * cmd.strk) * drv.n_rel * (1 - 2e-7 * proc.p_dis) * (1 - 0.002 * (proc.T_fl -
        293.15))
      tolerance: 0.01 l/min
      during: steady
tests:
  - id: T1
    given: {cmd.en: true, cmd.rst: false}
    when: {drv.n_rel: {at: 55}}
assumptions:
  - 5e-5 m3/s is the document's 3 l/min per head.
  - 0.25 + 0.25 * cmd.strk gives the document's S of 0.5, 0.75 and 1 for Short, Medium and Full.
  - 2e-7 per Pa is the document's 0.02 per bar.
  - 293.15 K is the document's 20 °C.
  - Speeds of 0.1 and 1 are the document's 10 % and 100 %.
  - 278.15 K is the document's lowest temperature of 5 °C.
feedback: >-
  Sound: it tests the upper limit at the duty of greatest delivery (9.27 l/min), with the stated settling time and
  formula.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-0d31c8e14d794806
