version: 1
id: MR005
scenario: >-
  At the normal values of all signals the flow settles at 2.484 l/min, and with fewer heads at the formula's value.
requirements: [TC003, TC004, TC013]
quotes:
  TC003: At the normal values of all signals the dosing flow shall settle at 2.484 l/min, give or take 0.01 l/min.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC013: >-
    The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
    drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
category: performance
status: draft
simulation: {stop_time: 300, step_size: 0.2}
given:
  cmd.en: true
  cmd.rst: false
  cmd.strk: Medium
  cmd.nHd: 2
  drv.n_rel: 0.6
  proc.p_dis: 4 bar
  proc.T_fl: 20 °C
when:
  cmd.nHd: {change: decrease, to: 1}
then:
  meas.V_dot:
    - {relation: follows, expression: 4.14e-05, tolerance: 0.01 l/min, during: steady, while: cmd.nHd == 2}
    - {relation: follows, expression: 2.07e-05, tolerance: 0.01 l/min, during: steady, while: cmd.nHd == 1}
    - {relation: settles_within, seconds: 1 min, tolerance: 0.01 l/min}
tests:
  - id: T1
    when: {cmd.nHd: {pattern: step, at: 47}}
assumptions:
  - 2.484 l/min is 4.14e-5 m3/s, and a drive speed of 60 % is 0.6.
  - With one head the formula gives 1.242 l/min, which is 2.07e-5 m3/s.
feedback: >-
  Sound: the normal point is fully fixed, both values are right, and each while picks the right run in the steady
  window.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-ed11ab2d8ef650f4
