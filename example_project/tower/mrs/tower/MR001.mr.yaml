version: 1
id: MR001
scenario: The level shall stay between 2.2 and 3.8 m
requirements: [WT-1]
quotes:
  WT-1: The level shall stay between 2.2 and 3.8 m.
category: behavioural
status: draft
simulation: {stop_time: 1500, step_size: 1}
when:
  demand: {pattern: step}
then:
  level: {relation: bounded, min: 2.2, max: 3.8, during: after_start}
tests:
  - id: T1
    given: {setpoint: 3, demand: 20}
    when: {demand: {to: 33.7, at: 300}}
  - id: T2
    given: {setpoint: 3, demand: 39.3}
    when: {demand: {to: 5.7, at: 286}}
  - id: T3
    given: {setpoint: 3, demand: 5.7}
    when: {demand: {to: 13.8, at: 327}}
  - id: T4
    given: {setpoint: 3, demand: 13.8}
    when: {demand: {to: 5.7, at: 364}}
  - id: T5
    given: {setpoint: 3, demand: 25.8}
    when: {demand: {to: 14.6, at: 343}}
assumptions:
  - The requirement names no cause, so the follow-up changes demand.
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-958305dcab0a752e}
