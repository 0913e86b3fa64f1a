version: 1
id: MR029
scenario: >-
  A load step down of 0.2 or more closes the valve by at least 0.005 within 15 s, and the valve settles on its
  characteristic
requirements: [REQ-16, REQ-06, REQ-14]
quotes:
  REQ-16: >-
    If the engine load steps up by at least 0.2, the valve position shall increase by at least 0.005 within 15 s. If the
    load steps down by at least 0.2, the valve position shall decrease by at least 0.005 in the same time.
  REQ-06: >-
    At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the
    steady-state valve position shall follow the characteristic Q / (50 × (T_set - T_out) + 0.375 × Q) to within 0.005,
    where Q = 100 + 300 × L, L is the engine load, T_set is the oil temperature set-point and T_out is the cooling water
    outlet temperature.
  REQ-14: >-
    The valve must not hunt. Within 300 s of a change in any input, the valve position shall have settled to within
    0.005 of its final value.
category: performance
status: draft
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  engine_load: {change: decrease, pattern: step, at_least: 0.2}
then:
  position_valve:
    - {relation: responds_within, seconds: 15 s, by: 0.005, direction: down, requirement: REQ-16}
    - relation: follows
      expression: >-
        (100 + 300 * engine_load) / (50 * (setpoint_temperature_oil - temperature_cooling_liquid_out) + 0.375 * (100 +
        300 * engine_load))
      tolerance: 0.005
      during: steady
      requirement: REQ-06
    - {relation: settles_within, seconds: 300 s, tolerance: 0.005, requirement: REQ-14}
feedback: >-
  Sound: step size, direction and deadline match REQ-16; the steady characteristic and settling claim match REQ-06 and
  REQ-14.
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-2f7feab21025d965}
