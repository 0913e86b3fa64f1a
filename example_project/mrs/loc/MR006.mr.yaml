version: 1
id: MR006
scenario: >-
  Through any change of set-point, the outlet flow equals the inlet flow and the limits hold, and the oil, the heat
  balance and the valve characteristic settle as stated
requirements: [REQ-04, REQ-02, REQ-03, REQ-05, REQ-06, REQ-13]
quotes:
  REQ-04: >-
    The unit neither stores nor loses water. At all times the cooling water outlet flow shall equal the cooling water
    inlet flow to within 0.01 kg/s, regardless of the engine load, the set-point and the cooling water inlet
    temperature.
  REQ-02: >-
    The oil temperature shall remain between 60 °C and 90 °C at all times, start-up included. The cooling water outlet
    temperature shall never fall below 25 °C or rise above 65 °C.
  REQ-03: Under no circumstances may the valve position leave the range 0 to 1.
  REQ-05: >-
    All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall equal
    T_in + (100 + 300 × L) / (4.18 × m) to within 0.05 K, where T_in is the cooling water inlet temperature in °C, L is
    the engine load and m is the cooling water inlet flow in kg/s.
  REQ-06: >-
    At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the
    steady-state valve position shall follow the characteristic Q / (50 × (T_set - T_out) + 0.375 × Q) to within 0.005,
    where Q = 100 + 300 × L, L is the engine load, T_set is the oil temperature set-point and T_out is the cooling water
    outlet temperature.
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
category: behavioural
status: draft
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  setpoint_temperature_oil: {pattern: step}
then:
  mass_flow_cooling_liquid_out:
    relation: follows
    expression: mass_flow_cooling_liquid_in
    tolerance: 0.01 kg/s
    requirement: REQ-04
    during: after_start
  temperature_oil:
    - {relation: bounded, min: 60 °C, max: 90 °C, requirement: REQ-02, during: after_start}
    - {relation: settles_within, seconds: 240 s, to: setpoint_temperature_oil, tolerance: 0.2 K, requirement: REQ-13}
  temperature_cooling_liquid_out:
    - {relation: bounded, min: 25 °C, max: 65 °C, requirement: REQ-02, during: after_start}
    - relation: follows
      expression: temperature_cooling_liquid_in + (100 + 300 * engine_load) / (4.18 * mass_flow_cooling_liquid_in)
      tolerance: 0.05 K
      during: steady
      requirement: REQ-05
  position_valve:
    - {relation: bounded, min: 0, max: 1, requirement: REQ-03, during: after_start}
    - relation: follows
      expression: >-
        (100 + 300 * engine_load) / (50 * (setpoint_temperature_oil - temperature_cooling_liquid_out) + 0.375 * (100 +
        300 * engine_load))
      tolerance: 0.005
      during: steady
      requirement: REQ-06
feedback: >-
  Sound: REQ-04 and REQ-13 name the set-point, and the limits and steady-state formulas hold over its whole range.
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-541c4519fb6fd8d5}
