version: 1
id: MR019
scenario: >-
  After a ramp in the water inlet temperature in either direction the oil returns to its set-point within 240 s and the
  valve settles within 300 s
requirements: [REQ-13, REQ-14, REQ-06]
quotes:
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
  REQ-14: >-
    The valve must not hunt. Within 300 s of a change in any input, the valve position shall have settled to within
    0.005 of its final value.
  REQ-06: >-
    At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the
    steady-state valve position shall follow the characteristic Q / (50 × (T_set - T_out) + 0.375 × Q) to within 0.005,
    where Q = 100 + 300 × L, L is the engine load, T_set is the oil temperature set-point and T_out is the cooling water
    outlet temperature.
category: performance
status: draft
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  temperature_cooling_liquid_in: {pattern: ramp}
then:
  temperature_oil:
    relation: settles_within
    seconds: 240 s
    to: setpoint_temperature_oil
    tolerance: 0.2 K
    requirement: REQ-13
  position_valve:
    - {relation: settles_within, seconds: 300 s, tolerance: 0.005, requirement: REQ-14}
    - relation: follows
      expression: >-
        (100 + 300 * engine_load) / (50 * (setpoint_temperature_oil - temperature_cooling_liquid_out) + 0.375 * (100 +
        300 * engine_load))
      tolerance: 0.005
      during: steady
      requirement: REQ-06
feedback: >-
  Sound: the settling deadlines and bands apply to inlet temperature ramps of any size, and the steady valve
  characteristic matches REQ-06.
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-c115eab666a0950a}
