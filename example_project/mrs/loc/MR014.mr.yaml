version: 1
id: MR014
scenario: A set-point change in either direction leaves the settled water outlet temperature the same within 0.02 K
requirements: [REQ-11, REQ-05, REQ-15]
quotes:
  REQ-11: >-
    In steady state the cooling water outlet temperature shall be independent of the oil temperature set-point, within
    0.02 K.
  REQ-05: >-
    All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall equal
    T_in + (100 + 300 × L) / (4.18 × m) to within 0.05 K, where T_in is the cooling water inlet temperature in °C, L is
    the engine load and m is the cooling water inlet flow in kg/s.
  REQ-15: >-
    The cooling water outlet temperature shall take no longer than 270 s to settle within 0.05 K of its final value
    following a change in any input.
category: behavioural
status: draft
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  setpoint_temperature_oil: {pattern: step}
then:
  temperature_cooling_liquid_out:
    - {relation: equal_to, tolerance: 0.02 K, during: steady, requirement: REQ-11}
    - relation: follows
      expression: temperature_cooling_liquid_in + (100 + 300 * engine_load) / (4.18 * mass_flow_cooling_liquid_in)
      tolerance: 0.05 K
      during: steady
      requirement: REQ-05
    - {relation: settles_within, seconds: 270 s, tolerance: 0.05 K, requirement: REQ-15}
feedback: "Sound: independence is claimed only in steady state, and the tolerances and deadline are the document's."
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-64dd66bb0157333f}
