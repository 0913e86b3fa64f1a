version: 1
id: MR014
scenario: Stopping the pump at any duty takes the dosing flow below 0.01 l/min without it ever going negative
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
  cmd.en: true
when:
  cmd.en: {change: decrease}
then:
  meas.V_dot:
    - {relation: bounded, min: 0 l/min, max: 10 l/min, requirement: TC011}
    - {relation: settles_within, seconds: 60, to: 0, tolerance: 0.01 l/min, while: cmd.en < 0.5, requirement: TC016}
tests:
  - id: T1
    given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}
    when: {cmd.en: {pattern: step, to: false, at: 73}}
  - id: T2
    given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}
    when: {cmd.en: {pattern: step, to: false, at: 60}}
  - id: T3
    given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}
    when: {cmd.en: {pattern: step, to: false, at: 62}}
  - id: T4
    given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}
    when: {cmd.en: {pattern: step, to: false, at: 66}}
  - id: T5
    given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 2, drv.n_rel: 0.95, proc.p_dis: 180000, proc.T_fl: 290.8}
    when: {cmd.en: {pattern: step, to: false, at: 73}}
feedback: >-
  Sound. The 60 s deadline and 0.01 l/min threshold are the document's, the while excludes the running seed, and the
  limits hold at all times.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-2da1b5fea3425e7d
