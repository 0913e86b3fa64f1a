version: 1
id: MR008
scenario: >-
  At zero load with the coldest water and the greatest flow, a set-point step from 70 °C to 80 °C demands the least
  cooling, and the valve and the temperatures stay within their limits and settle at their specified values
requirements: [REQ-03, REQ-02, REQ-13, REQ-06, REQ-05]
quotes:
  REQ-03: Under no circumstances may the valve position leave the range 0 to 1.
  REQ-02: >-
    The oil temperature shall remain between 60 °C and 90 °C at all times, start-up included. The cooling water outlet
    temperature shall never fall below 25 °C or rise above 65 °C.
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
  REQ-06: >-
    At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the
    steady-state valve position shall follow the characteristic Q / (50 × (T_set - T_out) + 0.375 × Q) to within 0.005,
    where Q = 100 + 300 × L, L is the engine load, T_set is the oil temperature set-point and T_out is the cooling water
    outlet temperature.
  REQ-05: >-
    All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall equal
    T_in + (100 + 300 × L) / (4.18 × m) to within 0.05 K, where T_in is the cooling water inlet temperature in °C, L is
    the engine load and m is the cooling water inlet flow in kg/s.
category: behavioural
status: draft
given:
  engine_load: 0
  temperature_cooling_liquid_in: 30 °C
  mass_flow_cooling_liquid_in: 80 kg/s
  setpoint_temperature_oil: 70 °C
when:
  setpoint_temperature_oil: {change: increase, to: 80 °C}
then:
  position_valve:
    - {relation: bounded, min: 0, max: 1, requirement: REQ-03, during: after_start}
    - relation: follows
      expression: >-
        (100 + 300 * engine_load) / (50 * (setpoint_temperature_oil - temperature_cooling_liquid_out) + 0.375 * (100 +
        300 * engine_load))
      tolerance: 0.005
      during: steady
      requirement: REQ-06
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
feedback: >-
  The limits and the settling claim are right, but the valve and the water outlet carried only their wide limits,
  although the document gives a formula for each that applies at this corner. Added the steady-state valve
  characteristic (REQ-06) and heat balance (REQ-05).
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-29cd9b11c5b62327}
