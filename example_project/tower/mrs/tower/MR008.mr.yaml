version: 1
id: MR008
scenario: The level set-point has no lasting effect on the pump speed
requirements: [WT-8]
quotes:
  WT-8: The level set-point has no lasting effect on the pump speed.
category: behavioural
status: draft
simulation: {stop_time: 2000, step_size: 2}
when:
  setpoint: {change: increase}
then:
  controller.pump_speed: {relation: equal_to, during: steady}
tests:
  - id: T1
    given: {setpoint: 3, demand: 20}
    when: {setpoint: {pattern: step, to: 3.35, at: 320}}
  - id: T2
    given: {setpoint: 2.52, demand: 39.3}
    when: {setpoint: {pattern: step, to: 3.48, at: 390}}
  - id: T3
    given: {setpoint: 2.52, demand: 5.7}
    when: {setpoint: {pattern: step, to: 2.75, at: 380}}
  - id: T4
    given: {setpoint: 3.25, demand: 39.3}
    when: {setpoint: {pattern: step, to: 3.48, at: 300}}
  - id: T5
    given: {setpoint: 3.19, demand: 34}
    when: {setpoint: {pattern: step, to: 3.34, at: 460}}
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-90dbe701d34d8a81}
