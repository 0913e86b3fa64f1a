version: 1
id: MR030
scenario: >-
  A step up of 5 K or more in water inlet temperature raises the outlet temperature by at least 3 K within 15 s, and it
  settles at the heat balance value
requirements: [REQ-17, REQ-05, REQ-15]
quotes:
  REQ-17: >-
    Within 15 s of a step of 5 K or more in the cooling water inlet temperature, the cooling water outlet temperature
    shall have moved by at least 3 K in the same direction.
  REQ-05: >-
    All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall equal
    T_in + (100 + 300 × L) / (4.18 × m) to within 0.05 K, where T_in is the cooling water inlet temperature in °C, L is
    the engine load and m is the cooling water inlet flow in kg/s.
  REQ-15: >-
    The cooling water outlet temperature shall take no longer than 270 s to settle within 0.05 K of its final value
    following a change in any input.
category: performance
status: draft
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  temperature_cooling_liquid_in: {change: increase, pattern: step, at_least: 5 K}
then:
  temperature_cooling_liquid_out:
    - {relation: responds_within, seconds: 15 s, by: 3 K, direction: up, requirement: REQ-17}
    - relation: follows
      expression: temperature_cooling_liquid_in + (100 + 300 * engine_load) / (4.18 * mass_flow_cooling_liquid_in)
      tolerance: 0.05 K
      during: steady
      requirement: REQ-05
    - {relation: settles_within, seconds: 270 s, tolerance: 0.05 K, requirement: REQ-15}
feedback: >-
  Sound: the upward response matches REQ-17, the heat balance is limited to steady state, and the settling claim matches
  REQ-15.
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-b9b535fa3bb20370}
