version: 1
id: MR011
scenario: >-
  Warmer inlet water raises the settled water outlet temperature and opens the valve further, to the values of the heat
  balance and the valve characteristic
requirements: [REQ-08, REQ-05, REQ-06]
quotes:
  REQ-08: >-
    Warmer cooling water at the inlet shall, in steady state, result in a higher cooling water outlet temperature, and
    the controller shall compensate by holding the valve further open.
  REQ-05: >-
    All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall equal
    T_in + (100 + 300 × L) / (4.18 × m) to within 0.05 K, where T_in is the cooling water inlet temperature in °C, L is
    the engine load and m is the cooling water inlet flow in kg/s.
  REQ-06: >-
    At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the
    steady-state valve position shall follow the characteristic Q / (50 × (T_set - T_out) + 0.375 × Q) to within 0.005,
    where Q = 100 + 300 × L, L is the engine load, T_set is the oil temperature set-point and T_out is the cooling water
    outlet temperature.
category: behavioural
status: draft
simulation: {stop_time: 2000, step_size: 1}
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  temperature_cooling_liquid_in: {change: increase}
then:
  temperature_cooling_liquid_out:
    - {relation: eventually_increases, requirement: REQ-08}
    - relation: follows
      expression: temperature_cooling_liquid_in + (100 + 300 * engine_load) / (4.18 * mass_flow_cooling_liquid_in)
      tolerance: 0.05 K
      during: steady
      requirement: REQ-05
  position_valve:
    - {relation: eventually_increases, requirement: REQ-08}
    - relation: follows
      expression: >-
        (100 + 300 * engine_load) / (50 * (setpoint_temperature_oil - temperature_cooling_liquid_out) + 0.375 * (100 +
        300 * engine_load))
      tolerance: 0.005
      during: steady
      requirement: REQ-06
tests:
  - id: T1
    given:
      temperature_cooling_liquid_in: 45
      mass_flow_cooling_liquid_in: 60
      engine_load: 0.5
      setpoint_temperature_oil: 75
    when: {temperature_cooling_liquid_in: {pattern: step, to: 55.4, at: 490}}
  - id: T2
    given:
      temperature_cooling_liquid_in: 30.6
      mass_flow_cooling_liquid_in: 40.8
      engine_load: 0.02
      setpoint_temperature_oil: 79.8
    when: {temperature_cooling_liquid_in: {pattern: step, to: 59.4, at: 440}}
  - id: T3
    given:
      temperature_cooling_liquid_in: 30.6
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.98
      setpoint_temperature_oil: 70.2
    when: {temperature_cooling_liquid_in: {pattern: step, to: 37.5, at: 320}}
  - id: T4
    given:
      temperature_cooling_liquid_in: 52.5
      mass_flow_cooling_liquid_in: 40.8
      engine_load: 0.98
      setpoint_temperature_oil: 79.8
    when: {temperature_cooling_liquid_in: {pattern: step, to: 59.4, at: 450}}
  - id: T5
    given:
      temperature_cooling_liquid_in: 38.6
      mass_flow_cooling_liquid_in: 74.8
      engine_load: 0.6
      setpoint_temperature_oil: 74
    when: {temperature_cooling_liquid_in: {pattern: step, to: 51.7, at: 470}}
feedback: >-
  Sound: both directions match REQ-08, the valve does not saturate in steady state, and each output carries its formula.
origin:
  provider: openai
  model: model-written
  document_sha256: dd37c41625536673
  fingerprint: sha256-067798bfbb4dff91
