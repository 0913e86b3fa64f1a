version: 1
id: MR007
scenario: In steady state the valve follows its characteristic
requirements: [REQ-06]
quotes:
  REQ-06: >-
    At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the
    steady-state valve position shall follow the characteristic Q / (50 × (T_set - T_out) + 0.375 × Q) to within 0.005,
    where Q = 100 + 300 × L, L is the engine load, T_set is the oil temperature set-point and T_out is the cooling water
    outlet temperature.
category: behavioural
status: draft
ranges: {setpoint_temperature_oil: [70.0 degC, 80.0 degC]}
then:
  position_valve:
    relation: follows
    expression: >-
      (100 + 300 * engine_load) / (50 * (setpoint_temperature_oil - temperature_cooling_liquid_out) + 0.375 * (100 + 300
      * engine_load))
    tolerance: 0.005
    during: steady
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-f9c4cd91dafa84fb}
