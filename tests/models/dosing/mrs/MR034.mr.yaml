version: 1
id: MR034
scenario: >-
  Switching the run command off at any duty brings the flow below 0.01 l/min within 1 minute and the flow switch off
  within 45 s, while the totaliser keeps its count
requirements: [TC016, TC018, TC019, TC020, TC021, TC011]
quotes:
  TC016: >-
    When the run command is switched off, the dosing flow shall drop below 0.01 l/min within 1 minute and stay there,
    whatever the other settings.
  TC018: The flow switch shall go off no later than 45 seconds after the run command is switched off.
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
  TC020: The totalised volume must never decrease while the totaliser reset is off.
  TC021: >-
    Stopping the pump does not clear the count: from 1 minute after the run command is switched off, the totalised
    volume shall hold its value to within 0.01 litres.
  TC011: The dosing flow must never be negative and must never exceed 10 l/min.
category: performance
status: draft
simulation: {stop_time: 300, step_size: 0.2}
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given:
  cmd.en: true
when:
  cmd.en: {change: decrease}
then:
  meas.V_dot:
    - {relation: settles_within, seconds: 60, to: 0, tolerance: 0.01 l/min, while: cmd.en == 0}
    - {relation: bounded, min: 0, max: 10 l/min}
  sts.fsw: {relation: settles_within, seconds: 45, to: 0, while: cmd.en == 0}
  tot.V:
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l}
    - {relation: holds, condition: rate(tot.V) >= -1e-10}
    - {relation: settles_within, seconds: 60, tolerance: 0.01 l, while: cmd.en == 0}
tests:
  - id: T1
    given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}
    when: {cmd.en: {pattern: step, to: false, at: 51}}
  - id: T2
    given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 278.9}
    when: {cmd.en: {pattern: step, to: false, at: 59}}
  - id: T3
    given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 317.3}
    when: {cmd.en: {pattern: step, to: false, at: 74}}
  - id: T4
    given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 317.3}
    when: {cmd.en: {pattern: step, to: false, at: 46}}
  - id: T5
    given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.92, proc.p_dis: 340000, proc.T_fl: 307.2}
    when: {cmd.en: {pattern: step, to: false, at: 45}}
assumptions:
  - A rate of -1e-10 m3/s is allowed for numerical rounding of the totaliser.
  - "sts.fsw: the tolerance of settles_within, 2%, is the default; the text gives none"
feedback: >-
  Sound. The stop deadlines and bands are the document's, and the while on cmd.en keeps them off the running seed. The
  integral and never-decreasing claims show that the count is not cleared.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-b0848930b17cf208
