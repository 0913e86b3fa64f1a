version: 1
id: MR026
scenario: After a step in water inlet flow, the water outlet temperature settles within 270 s, at the heat balance value
requirements: [REQ-15, REQ-05]
quotes:
  REQ-15: >-
    The cooling water outlet temperature shall take no longer than 270 s to settle within 0.05 K of its final value
    following a change in any input.
  REQ-05: >-
    All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall equal
    T_in + (100 + 300 × L) / (4.18 × m) to within 0.05 K, where T_in is the cooling water inlet temperature in °C, L is
    the engine load and m is the cooling water inlet flow in kg/s.
category: performance
status: draft
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  mass_flow_cooling_liquid_in: {pattern: step}
then:
  temperature_cooling_liquid_out:
    - {relation: settles_within, seconds: 270 s, tolerance: 0.05 K, requirement: REQ-15}
    - relation: follows
      expression: temperature_cooling_liquid_in + (100 + 300 * engine_load) / (4.18 * mass_flow_cooling_liquid_in)
      tolerance: 0.05 K
      during: steady
      requirement: REQ-05
feedback: >-
  Sound. REQ-15 covers an inlet flow step, and the deadline, tolerances and steady heat balance are the document's.
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-7b70976dd638140f}
