version: 1
id: MR004
scenario: The water outlet flow always equals the inlet flow
requirements: [REQ-04]
quotes:
  REQ-04: >-
    The unit neither stores nor loses water. At all times the cooling water outlet flow shall equal the cooling water
    inlet flow to within 0.01 kg/s, regardless of the engine load, the set-point and the cooling water inlet
    temperature.
category: behavioural
status: draft
ranges: {setpoint_temperature_oil: [70.0 degC, 80.0 degC]}
then:
  mass_flow_cooling_liquid_out:
    relation: follows
    expression: mass_flow_cooling_liquid_in
    tolerance: 0.01 kg/s
    during: after_start
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-37ca72fde83420e1}
