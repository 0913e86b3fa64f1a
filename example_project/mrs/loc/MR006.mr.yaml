version: 1
id: MR006
scenario: At the design point the valve settles at 0.162
requirements: [REQ-06]
quotes:
  REQ-06: >-
    At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the
    steady-state valve position shall follow the characteristic Q / (50 × (T_set - T_out) + 0.375 × Q) to within 0.005,
    where Q = 100 + 300 × L, L is the engine load, T_set is the oil temperature set-point and T_out is the cooling water
    outlet temperature.
category: performance
status: draft
given:
  temperature_cooling_liquid_in: 45.0 degC
  mass_flow_cooling_liquid_in: 60.0 kg/s
  engine_load: 0.5
  setpoint_temperature_oil: 75.0 degC
then:
  position_valve: {relation: follows, expression: 0.162, tolerance: 0.005, during: steady}
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-4329d5adeb557c06}
