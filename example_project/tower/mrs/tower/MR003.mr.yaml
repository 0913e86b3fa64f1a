version: 1
id: MR003
scenario: After a step in the level set-point, the level shall be within 2 cm of its set-point in 300 s
requirements: [WT-3]
quotes:
  WT-3: After a step in the level set-point, the level shall be within 2 cm of its set-point in 300 s.
category: performance
status: draft
simulation: {stop_time: 3000, step_size: 2}
when:
  setpoint: {pattern: step}
then:
  level: {relation: settles_within, seconds: 300, to: setpoint, tolerance: 2 cm}
tests:
  - id: T1
    given: {setpoint: 3, demand: 20}
    when: {setpoint: {to: 3.35, at: 520}}
  - id: T2
    given: {setpoint: 3.48, demand: 5.7}
    when: {setpoint: {to: 2.52, at: 690}}
  - id: T3
    given: {setpoint: 2.52, demand: 39.3}
    when: {setpoint: {to: 2.75, at: 590}}
  - id: T4
    given: {setpoint: 2.75, demand: 5.7}
    when: {setpoint: {to: 2.52, at: 580}}
  - id: T5
    given: {setpoint: 2.9, demand: 30.3}
    when: {setpoint: {to: 3.39, at: 590}}
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-e58a8cc52f051722}
