version: 1
id: MR029
scenario: >-
  A water inlet temperature step down of 5 K or more lowers the outlet temperature by at least 3 K within 15 s, and it
  settles at the heat balance value
requirements: [REQ-17, REQ-15, REQ-05]
quotes:
  REQ-17: >-
    Within 15 s of a step of 5 K or more in the cooling water inlet temperature, the cooling water outlet temperature
    shall have moved by at least 3 K in the same direction.
  REQ-15: >-
    The cooling water outlet temperature shall take no longer than 270 s to settle within 0.05 K of its final value
    following a change in any input.
  REQ-05: >-
    All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall equal
    T_in + (100 + 300 × L) / (4.18 × m) to within 0.05 K, where T_in is the cooling water inlet temperature in °C, L is
    the engine load and m is the cooling water inlet flow in kg/s.
category: performance
status: draft
simulation: {stop_time: 3000, step_size: 1}
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  temperature_cooling_liquid_in: {change: decrease, pattern: step, at_least: 5 K}
then:
  temperature_cooling_liquid_out:
    - {relation: responds_within, seconds: 15 s, by: 3 K, direction: down}
    - {relation: settles_within, seconds: 270 s, tolerance: 0.05 K}
    - relation: follows
      expression: temperature_cooling_liquid_in + (100 + 300 * engine_load) / (4.18 * mass_flow_cooling_liquid_in)
      tolerance: 0.05 K
      during: steady
tests:
  - id: T1
    given:
      temperature_cooling_liquid_in: 45
      mass_flow_cooling_liquid_in: 60
      engine_load: 0.5
      setpoint_temperature_oil: 75
    when: {temperature_cooling_liquid_in: {to: 34.4, at: 680}}
  - id: T2
    given:
      temperature_cooling_liquid_in: 59.4
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.98
      setpoint_temperature_oil: 70.2
    when: {temperature_cooling_liquid_in: {to: 30.6, at: 510}}
  - id: T3
    given:
      temperature_cooling_liquid_in: 59.4
      mass_flow_cooling_liquid_in: 40.8
      engine_load: 0.02
      setpoint_temperature_oil: 79.8
    when: {temperature_cooling_liquid_in: {to: 52, at: 530}}
  - id: T4
    given:
      temperature_cooling_liquid_in: 38
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.02
      setpoint_temperature_oil: 70.2
    when: {temperature_cooling_liquid_in: {to: 30.6, at: 490}}
  - id: T5
    given:
      temperature_cooling_liquid_in: 47.1
      mass_flow_cooling_liquid_in: 70.2
      engine_load: 0.58
      setpoint_temperature_oil: 71.5
    when: {temperature_cooling_liquid_in: {to: 38.8, at: 660}}
feedback: >-
  Sound. The step size, direction and 3 K within 15 s match REQ-17, the settling matches REQ-15, and the REQ-05 balance
  is judged only in steady state.
origin:
  provider: openai
  model: model-written
  document_sha256: dd37c41625536673
  fingerprint: sha256-1e24aabe9293a888
