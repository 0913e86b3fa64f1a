version: 1
id: MR036
scenario: Switching the totaliser reset on leaves the dosing flow and the flow switch unchanged
requirements: [TC024, TC004, TC017]
quotes:
  TC024: The totaliser reset must have no effect on the dosing flow or on the flow switch.
  TC004: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
  TC017: >-
    The flow switch shall come on within 10 seconds of the run command being switched on, and shall stay on for as long
    as the pump runs.
category: behavioural
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given:
  cmd.en: true
  cmd.rst: false
when: {cmd.rst: {change: increase, pattern: step}}
then:
  meas.V_dot:
    - {relation: equal_to, requirement: TC024}
    - relation: follows
      expression: >-
        3 * cmd.nHd * 0.25 * (cmd.strk + 1) * drv.n_rel * (1 - 0.02 * proc.p_dis / 100000) * (1 - 0.002 * (proc.T_fl -
        293.15)) / 60000
      tolerance: 0.01 l/min
      during: steady
      requirement: TC004
  sts.fsw:
    - {relation: equal_to, requirement: TC024}
    - {relation: holds, condition: sts.fsw == 1, during: [10, null], requirement: TC017}
assumptions:
  - S is written as 0.25 * (cmd.strk + 1), which gives 0.5, 0.75 and 1.
  - The formula is converted with 60000 l/min per m3/s, 100000 Pa per bar and 293.15 K for 20 °C.
feedback: >-
  Sound. The reset must affect neither output at any time, and the added steady flow formula and flow switch claim match
  the document.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-2921e7628298e415}
