version: 1
id: MR017
scenario: >-
  After a load ramp in either direction the oil returns to its set-point within 240 s and to the same steady
  temperature, and the valve settles within 300 s
requirements: [REQ-13, REQ-14, REQ-12, REQ-19, REQ-06]
quotes:
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
  REQ-14: >-
    The valve must not hunt. Within 300 s of a change in any input, the valve position shall have settled to within
    0.005 of its final value.
  REQ-12: >-
    A step increase in engine load of 0.2 or more shall cause a temporary rise in the oil temperature of at least 0.1 K
    within 30 s. The steady-state oil temperature, however, shall not depend on the engine load (tolerance 0.05 K).
  REQ-19: >-
    No change in engine load, not even a step from zero to full load or a full load rejection, shall drive the oil
    temperature more than 3.5 K away from its set-point.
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
  engine_load: {pattern: ramp}
then:
  temperature_oil:
    - {relation: settles_within, seconds: 240 s, to: setpoint_temperature_oil, tolerance: 0.2 K, requirement: REQ-13}
    - {relation: equal_to, tolerance: 0.05 K, during: steady, requirement: REQ-12}
    - relation: follows
      expression: setpoint_temperature_oil
      tolerance: 3.5 K
      during: after_change
      requirement: REQ-19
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
  Sound: section 4.4 covers ramps, counted from their end, and REQ-19 and the steady part of REQ-12 apply to any load
  change.
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-25411cd0146a5be2}
