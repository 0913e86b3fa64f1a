version: 1
id: MR006
scenario: In steady state the inflow shall equal the demand, within 0.1 l/s
requirements: [WT-6]
quotes:
  WT-6: In steady state the inflow shall equal the demand, within 0.1 l/s.
category: behavioural
status: draft
simulation: {stop_time: 1500, step_size: 1}
when:
  demand: {pattern: step}
then:
  tank.inflow: {relation: follows, expression: demand, tolerance: 0.1, during: steady}
tests:
  - id: T1
    given: {setpoint: 3, demand: 20}
    when: {demand: {to: 33.7, at: 266}}
  - id: T2
    given: {setpoint: 3, demand: 39.3}
    when: {demand: {to: 5.7, at: 307}}
  - id: T3
    given: {setpoint: 3, demand: 5.7}
    when: {demand: {to: 13.8, at: 313}}
  - id: T4
    given: {setpoint: 3, demand: 13.8}
    when: {demand: {to: 5.7, at: 264}}
  - id: T5
    given: {setpoint: 3, demand: 7.8}
    when: {demand: {to: 35.3, at: 373}}
assumptions:
  - The requirement names no cause, so the follow-up changes demand.
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-aedfa328191268b1}
