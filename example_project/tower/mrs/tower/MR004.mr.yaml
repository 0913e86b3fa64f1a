version: 1
id: MR004
scenario: The higher the demand, the higher the pump speed
requirements: [WT-4]
quotes:
  WT-4: The higher the demand, the higher the pump speed.
category: behavioural
status: draft
simulation: {stop_time: 1500, step_size: 1}
when:
  demand: {change: increase}
then:
  controller.pump_speed: eventually_increases
tests:
  - id: T1
    given: {setpoint: 3, demand: 20}
    when: {demand: {pattern: step, to: 33.7, at: 369}}
  - id: T2
    given: {setpoint: 3, demand: 5.7}
    when: {demand: {pattern: step, to: 39.3, at: 360}}
  - id: T3
    given: {setpoint: 3, demand: 5.7}
    when: {demand: {pattern: step, to: 13.8, at: 225}}
  - id: T4
    given: {setpoint: 3, demand: 31.2}
    when: {demand: {pattern: step, to: 39.3, at: 333}}
  - id: T5
    given: {setpoint: 3, demand: 23.8}
    when: {demand: {pattern: step, to: 33.7, at: 284}}
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-175c19a913cfb3bd}
