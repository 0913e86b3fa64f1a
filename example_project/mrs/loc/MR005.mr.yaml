version: 1
id: MR005
scenario: In steady state all engine heat goes to the water
requirements: [REQ-05]
quotes:
  REQ-05: >-
    All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall equal
    T_in + (100 + 300 × L) / (4.18 × m) to within 0.05 K, where T_in is the cooling water inlet temperature in °C, L is
    the engine load and m is the cooling water inlet flow in kg/s.
category: behavioural
status: draft
ranges: {setpoint_temperature_oil: [70.0 degC, 80.0 degC]}
then:
  temperature_cooling_liquid_out:
    relation: follows
    expression: temperature_cooling_liquid_in + (100 + 300 * engine_load) / (4.18 * mass_flow_cooling_liquid_in)
    tolerance: 0.05 K
    during: steady
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-20b403a30179bbe6}
