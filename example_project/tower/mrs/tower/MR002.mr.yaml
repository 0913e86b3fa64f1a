version: 1
id: MR002
scenario: After a step in demand, the level shall be within 2 cm of its set-point in 120 s
requirements: [WT-2]
quotes:
  WT-2: After a step in demand, the level shall be within 2 cm of its set-point in 120 s.
category: performance
status: draft
simulation: {stop_time: 1500, step_size: 1}
when:
  demand: {pattern: step}
then:
  level: {relation: settles_within, seconds: 120, to: setpoint, tolerance: 2 cm}
tests:
  - id: T1
    given: {setpoint: 3, demand: 20}
    when: {demand: {to: 33.7, at: 365}}
  - id: T2
    given: {setpoint: 3, demand: 39.3}
    when: {demand: {to: 5.7, at: 373}}
  - id: T3
    given: {setpoint: 3, demand: 5.7}
    when: {demand: {to: 13.8, at: 257}}
  - id: T4
    given: {setpoint: 3, demand: 13.8}
    when: {demand: {to: 5.7, at: 342}}
  - id: T5
    given: {setpoint: 3, demand: 28.2}
    when: {demand: {to: 17.9, at: 332}}
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-a65a3d1945a06c5b}
