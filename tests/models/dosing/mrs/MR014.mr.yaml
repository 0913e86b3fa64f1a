version: 1
id: MR014
scenario: >-
  Switching the run command off brings the dosing flow below 0.01 l/min within 1 minute, and it never goes negative
requirements: [TC011, TC016]
quotes:
  TC011: The dosing flow must never be negative and must never exceed 10 l/min.
  TC016: >-
    When the run command is switched off, the dosing flow shall drop below 0.01 l/min within 1 minute and stay there,
    whatever the other settings.
category: behavioural
status: draft
simulation: {stop_time: 300, step_size: 0.2}
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given:
  cmd.en: 1
when:
  cmd.en: {change: decrease, pattern: step}
then:
  meas.V_dot:
    - {relation: bounded, min: 0, max: 10 l/min}
    - {relation: settles_within, seconds: 60, to: 0, tolerance: 0.01 l/min, while: cmd.en < 0.5}
tests:
  - id: T1
    given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}
    when: {cmd.en: {to: false, at: 73}}
  - id: T2
    given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}
    when: {cmd.en: {to: false, at: 60}}
  - id: T3
    given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}
    when: {cmd.en: {to: false, at: 62}}
  - id: T4
    given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}
    when: {cmd.en: {to: false, at: 66}}
  - id: T5
    given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 2, drv.n_rel: 0.95, proc.p_dis: 180000, proc.T_fl: 290.8}
    when: {cmd.en: {to: false, at: 73}}
feedback: "Sound: the while confines the 1-minute drop to the stopped follow-up, and the limits hold in both runs."
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-6a2a0cbcb774e3b7
