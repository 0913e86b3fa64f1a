version: 1
id: MR037
scenario: >-
  Switching the totaliser reset on brings the totalised volume to zero within 2 seconds and keeps it there while the
  pump goes on dosing
requirements: [TC022, TC019]
quotes:
  TC022: >-
    Switching the totaliser reset on shall bring the totalised volume to zero within 2 seconds and keep it there for as
    long as the reset stays on.
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
category: performance
status: draft
simulation: {stop_time: 300, step_size: 0.2}
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given:
  cmd.en: true
  cmd.rst: false
when:
  cmd.rst: {change: increase, pattern: step}
then:
  tot.V:
    - {relation: settles_within, seconds: 2 s, to: 0, tolerance: 0.001 l, while: cmd.rst == 1, requirement: TC022}
    - {relation: follows, expression: integral(meas.V_dot), tolerance: 0.1 l, while: cmd.rst == 0, requirement: TC019}
tests:
  - id: T1
    given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}
    when: {cmd.rst: {to: true, at: 48}}
  - id: T2
    given: {cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}
    when: {cmd.rst: {to: true, at: 47}}
  - id: T3
    given: {cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}
    when: {cmd.rst: {to: true, at: 61}}
  - id: T4
    given: {cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}
    when: {cmd.rst: {to: true, at: 47}}
  - id: T5
    given: {cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.69, proc.p_dis: 730000, proc.T_fl: 309.3}
    when: {cmd.rst: {to: true, at: 52}}
assumptions:
  - Zero is taken as within 0.001 l.
feedback: >-
  Sound. Zero is required from 2 s after the reset goes on, with its tolerance stated, and the integral is judged only
  where no reset has yet occurred.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-621eabef38eeea2c
