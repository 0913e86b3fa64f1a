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
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given:
  cmd.en: true
  cmd.rst: false
when: {cmd.rst: {change: increase, pattern: step}}
then:
  tot.V:
    - {relation: settles_within, seconds: 2 s, to: 0, tolerance: 0.001 l, while: cmd.rst == 1, requirement: TC022}
    - relation: follows
      expression: integral(meas.V_dot)
      tolerance: 0.1 l
      while: cmd.rst == 0
      requirement: TC019
      during: after_start
assumptions:
  - Zero is taken as within 0.001 l.
feedback: >-
  Sound. Zero is required from 2 s after the reset goes on, with its tolerance stated, and the integral is judged only
  where no reset has yet occurred.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-a50ba003356a87ea}
