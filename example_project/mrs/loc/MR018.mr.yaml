version: 1
id: MR018
scenario: >-
  After a step in the water inlet temperature in either direction the oil returns to its set-point within 240 s and the
  valve settles within 300 s
requirements: [REQ-13, REQ-14, REQ-02, REQ-06]
quotes:
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
  REQ-14: >-
    The valve must not hunt. Within 300 s of a change in any input, the valve position shall have settled to within
    0.005 of its final value.
  REQ-02: >-
    The oil temperature shall remain between 60 °C and 90 °C at all times, start-up included. The cooling water outlet
    temperature shall never fall below 25 °C or rise above 65 °C.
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
  temperature_cooling_liquid_in: {pattern: step}
then:
  temperature_oil:
    - {relation: settles_within, seconds: 240 s, to: setpoint_temperature_oil, tolerance: 0.2 K, requirement: REQ-13}
    - {relation: bounded, min: 60 °C, max: 90 °C, requirement: REQ-02, during: after_start}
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
  Sound: REQ-13 and REQ-14 cover inlet temperature steps; the oil limits hold at all times and the valve characteristic
  in steady state.
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-c628f9992cf4b519}
