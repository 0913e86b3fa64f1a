version: 1
id: MR014
scenario: Raising or lowering the load by any amount leaves the steady-state oil temperature unchanged, at its set-point
requirements: [REQ-12, REQ-13]
quotes:
  REQ-12: >-
    A step increase in engine load of 0.2 or more shall cause a temporary rise in the oil temperature of at least 0.1 K
    within 30 s. The steady-state oil temperature, however, shall not depend on the engine load (tolerance 0.05 K).
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
category: behavioural
status: draft
simulation: {stop_time: 3000, step_size: 1}
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  engine_load: {pattern: step}
then:
  temperature_oil:
    - {relation: equal_to, tolerance: 0.05 K, during: steady}
    - {relation: settles_within, seconds: 240 s, to: setpoint_temperature_oil, tolerance: 0.2 K}
tests:
  - id: T1
    given:
      temperature_cooling_liquid_in: 45
      mass_flow_cooling_liquid_in: 60
      engine_load: 0.5
      setpoint_temperature_oil: 75
    when: {engine_load: {to: 0.85, at: 730}}
  - id: T2
    given:
      temperature_cooling_liquid_in: 59.4
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.98
      setpoint_temperature_oil: 70.2
    when: {engine_load: {to: 0.02, at: 600}}
  - id: T3
    given:
      temperature_cooling_liquid_in: 30.6
      mass_flow_cooling_liquid_in: 40.8
      engine_load: 0.02
      setpoint_temperature_oil: 79.8
    when: {engine_load: {to: 0.25, at: 620}}
  - id: T4
    given:
      temperature_cooling_liquid_in: 30.6
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.25
      setpoint_temperature_oil: 70.2
    when: {engine_load: {to: 0.02, at: 660}}
  - id: T5
    given:
      temperature_cooling_liquid_in: 49.5
      mass_flow_cooling_liquid_in: 62.3
      engine_load: 0.39
      setpoint_temperature_oil: 71.8
    when: {engine_load: {to: 0.07, at: 730}}
feedback: >-
  Sound. The 0.05 K load independence is judged in steady state only, as REQ-12 states, and the 0.2 K band within 240 s
  matches REQ-13.
origin:
  provider: openai
  model: model-written
  document_sha256: dd37c41625536673
  fingerprint: sha256-780d1eb6ad16d422
