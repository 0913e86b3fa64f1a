version: 1
id: MR005
scenario: The pump speed shall start to rise within 10 s of a rise in demand
requirements: [WT-5]
quotes:
  WT-5: The pump speed shall start to rise within 10 s of a rise in demand.
category: performance
status: draft
simulation: {stop_time: 1500, step_size: 1}
when:
  demand: {change: increase, pattern: step}
then:
  controller.pump_speed: {relation: responds_within, seconds: 10, direction: up}
tests:
  - id: T1
    given: {setpoint: 3, demand: 20}
    when: {demand: {to: 33.7, at: 234}}
  - id: T2
    given: {setpoint: 3, demand: 5.7}
    when: {demand: {to: 39.3, at: 249}}
  - id: T3
    given: {setpoint: 3, demand: 5.7}
    when: {demand: {to: 13.8, at: 312}}
  - id: T4
    given: {setpoint: 3, demand: 31.2}
    when: {demand: {to: 39.3, at: 365}}
  - id: T5
    given: {setpoint: 3, demand: 10.3}
    when: {demand: {to: 34.7, at: 343}}
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-80995c2c653b60cb}
