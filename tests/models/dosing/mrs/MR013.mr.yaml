version: 1
id: MR013
scenario: >-
  Starting the pump at the highest duty of the envelope keeps the dosing flow between 0 and 10 l/min, and it settles
  within 1 minute
requirements: [TC011, TC012, TC004]
quotes:
  TC011: The dosing flow must never be negative and must never exceed 10 l/min.
  TC012: The dosing flow shall be within 0.01 l/min of its final value 1 minute after the run command is switched on.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
category: behavioural
status: draft
given:
  cmd.en: false
  cmd.strk: Full
  cmd.nHd: 3
  drv.n_rel: 1
  proc.p_dis: 0 bar
  proc.T_fl: 278.15
when: {cmd.en: {change: increase}}
then:
  meas.V_dot:
    - {relation: bounded, min: 0 l/min, max: 10 l/min, requirement: TC011, during: after_start}
    - {relation: settles_within, seconds: 60, tolerance: 0.01 l/min, requirement: TC012}
    - relation: follows
      expression: 0.0001545
      tolerance: 0.01 l/min
      during: steady
      while: cmd.en > 0.5
      requirement: TC004
assumptions:
  - A drive speed of 100 % is 1, and 5 °C is 278.15 K.
  - At this duty the delivery formula gives 9.27 l/min, which is 0.0001545 m3/s.
feedback: >-
  Sound. The highest duty gives 9.27 l/min (0.0001545 m3/s), claimed only for the running follow-up in steady state; the
  limits and settling claim also hold for the stopped seed.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-ac12a06a3ead97b6}
