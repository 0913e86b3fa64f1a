version: 1
id: MR001
scenario: >-
  A higher engine load settles the valve further open and the water outlet warmer, on the valve characteristic and the
  heat balance
requirements: [REQ-07, REQ-05, REQ-06, REQ-14, REQ-15]
quotes:
  REQ-07: >-
    When the engine load increases, the valve shall settle at a more open position and the cooling water outlet
    temperature shall settle at a higher value. A load reduction shall have the opposite effect.
  REQ-05: >-
    All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall equal
    T_in + (100 + 300 × L) / (4.18 × m) to within 0.05 K, where T_in is the cooling water inlet temperature in °C, L is
    the engine load and m is the cooling water inlet flow in kg/s.
  REQ-06: >-
    At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the
    steady-state valve position shall follow the characteristic Q / (50 × (T_set - T_out) + 0.375 × Q) to within 0.005,
    where Q = 100 + 300 × L, L is the engine load, T_set is the oil temperature set-point and T_out is the cooling water
    outlet temperature.
  REQ-14: >-
    The valve must not hunt. Within 300 s of a change in any input, the valve position shall have settled to within
    0.005 of its final value.
  REQ-15: >-
    The cooling water outlet temperature shall take no longer than 270 s to settle within 0.05 K of its final value
    following a change in any input.
category: behavioural
status: draft
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  engine_load: {change: increase}
then:
  position_valve:
    - {relation: eventually_increases, requirement: REQ-07}
    - relation: follows
      expression: >-
        (100 + 300 * engine_load) / (50 * (setpoint_temperature_oil - temperature_cooling_liquid_out) + 0.375 * (100 +
        300 * engine_load))
      tolerance: 0.005
      during: steady
      requirement: REQ-06
    - {relation: settles_within, seconds: 300 s, tolerance: 0.005, requirement: REQ-14}
  temperature_cooling_liquid_out:
    - {relation: eventually_increases, requirement: REQ-07}
    - relation: follows
      expression: temperature_cooling_liquid_in + (100 + 300 * engine_load) / (4.18 * mass_flow_cooling_liquid_in)
      tolerance: 0.05 K
      during: steady
      requirement: REQ-05
    - {relation: settles_within, seconds: 270 s, tolerance: 0.05 K, requirement: REQ-15}
feedback: >-
  Sound: directions, formulas, tolerances and deadlines are the document's, and the valve does not saturate in steady
  state.
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-9a12c90c8c6437f8}
