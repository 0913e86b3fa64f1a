version: 1
id: MR032
scenario: >-
  A set-point step up of 2 K or more raises the oil temperature by at least 1 K within 30 s, and it settles at the
  set-point
requirements: [REQ-18, REQ-13]
quotes:
  REQ-18: >-
    When the set-point is raised or lowered by 2 K or more in one step, the oil temperature shall move at least 1 K
    towards the new value within 30 s.
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
category: performance
status: draft
simulation: {stop_time: 2000, step_size: 1}
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  setpoint_temperature_oil: {change: increase, pattern: step, at_least: 2 K}
then:
  temperature_oil:
    - {relation: responds_within, seconds: 30 s, by: 1 K, direction: up, requirement: REQ-18}
    - {relation: settles_within, seconds: 240 s, to: setpoint_temperature_oil, tolerance: 0.2 K, requirement: REQ-13}
tests:
  - id: T1
    given:
      temperature_cooling_liquid_in: 45
      mass_flow_cooling_liquid_in: 60
      engine_load: 0.5
      setpoint_temperature_oil: 75
    when: {setpoint_temperature_oil: {to: 78.7, at: 430}}
  - id: T2
    given:
      temperature_cooling_liquid_in: 59.4
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.98
      setpoint_temperature_oil: 70.2
    when: {setpoint_temperature_oil: {to: 79.8, at: 390}}
  - id: T3
    given:
      temperature_cooling_liquid_in: 30.6
      mass_flow_cooling_liquid_in: 40.8
      engine_load: 0.02
      setpoint_temperature_oil: 70.2
    when: {setpoint_temperature_oil: {to: 73, at: 390}}
  - id: T4
    given:
      temperature_cooling_liquid_in: 30.6
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.02
      setpoint_temperature_oil: 77
    when: {setpoint_temperature_oil: {to: 79.8, at: 320}}
  - id: T5
    given:
      temperature_cooling_liquid_in: 35.7
      mass_flow_cooling_liquid_in: 58.1
      engine_load: 0.81
      setpoint_temperature_oil: 74.5
    when: {setpoint_temperature_oil: {to: 77, at: 420}}
feedback: >-
  Sound: the upward set-point step and response match REQ-18, and settling to the set-point matches REQ-13 in both runs.
origin:
  provider: openai
  model: model-written
  document_sha256: dd37c41625536673
  fingerprint: sha256-06edd97bdd9c983c
