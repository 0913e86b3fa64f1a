version: 1
id: MR007
scenario: >-
  At full load and the lowest set-point, the water inlet temperature drops from 60 °C to 30 °C while the valve is far
  open, yet the valve and both temperatures stay within their limits and settle in time at their stated values
requirements: [REQ-02, REQ-03, REQ-05, REQ-06, REQ-13, REQ-14, REQ-15]
quotes:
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
  REQ-14: >-
    The valve must not hunt. Within 300 s of a change in any input, the valve position shall have settled to within
    0.005 of its final value.
  REQ-15: >-
    The cooling water outlet temperature shall take no longer than 270 s to settle within 0.05 K of its final value
    following a change in any input.
category: behavioural
status: draft
simulation: {stop_time: 3000, step_size: 1}
given:
  temperature_cooling_liquid_in: 60 °C
  engine_load: 1
  setpoint_temperature_oil: 70 °C
when:
  temperature_cooling_liquid_in: {change: decrease, to: 30 °C}
then:
  temperature_oil:
    - {relation: bounded, min: 60 °C, max: 90 °C}
    - {relation: settles_within, seconds: 240 s, to: setpoint_temperature_oil, tolerance: 0.2 K}
  temperature_cooling_liquid_out:
    - relation: follows
      expression: temperature_cooling_liquid_in + (100 + 300 * engine_load) / (4.18 * mass_flow_cooling_liquid_in)
      tolerance: 0.05 K
      during: steady
    - {relation: bounded, min: 25 °C, max: 65 °C}
    - {relation: settles_within, seconds: 270 s, tolerance: 0.05 K}
  position_valve:
    - relation: follows
      expression: >-
        (100 + 300 * engine_load) / (50 * (setpoint_temperature_oil - temperature_cooling_liquid_out) + 0.375 * (100 +
        300 * engine_load))
      tolerance: 0.005
      during: steady
    - {relation: bounded, min: 0, max: 1}
    - {relation: settles_within, seconds: 300 s, tolerance: 0.005}
tests:
  - id: T1
    given: {mass_flow_cooling_liquid_in: 60}
    when: {temperature_cooling_liquid_in: {pattern: step, at: 740}}
  - id: T2
    given: {mass_flow_cooling_liquid_in: 79.2}
    when: {temperature_cooling_liquid_in: {pattern: step, at: 640}}
  - id: T3
    given: {mass_flow_cooling_liquid_in: 40.8}
    when: {temperature_cooling_liquid_in: {pattern: step, at: 590}}
  - id: T4
    given: {mass_flow_cooling_liquid_in: 50.6}
    when: {temperature_cooling_liquid_in: {pattern: step, at: 460}}
  - id: T5
    given: {mass_flow_cooling_liquid_in: 51.5}
    when: {temperature_cooling_liquid_in: {pattern: step, at: 590}}
feedback: >-
  Facts and conditions are right. Added the settling bands that apply after a change in any input, for the valve
  (REQ-14) and the outlet water temperature (REQ-15), since the steady formulas and limits alone miss slow settling.
origin:
  provider: openai
  model: model-written
  document_sha256: dd37c41625536673
  fingerprint: sha256-a20938627b7d9c55
