version: 1
id: MR010
scenario: At the design point the valve settles at 0.162, and after a step to full load it settles on the characteristic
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
  engine_load: 0.5
  temperature_cooling_liquid_in: 45 °C
  mass_flow_cooling_liquid_in: 60 kg/s
  setpoint_temperature_oil: 75 °C
when:
  engine_load: {change: increase, to: 1}
then:
  position_valve:
    - {relation: follows, expression: 0.162, tolerance: 0.005, during: steady, while: engine_load <= 0.5}
    - relation: follows
      expression: >-
        (100 + 300 * engine_load) / (50 * (setpoint_temperature_oil - temperature_cooling_liquid_out) + 0.375 * (100 +
        300 * engine_load))
      tolerance: 0.005
      during: steady
feedback: >-
  Sound: the design-point value is judged only in the seed, and the characteristic in both runs in steady state.
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-94e4b71ed2ac44df}
