version: 1
id: MR003
scenario: >-
  When the water inlet temperature changes either way, the heat balance, the valve characteristic, the water flow
  balance, the limits and the settling times hold
requirements: [REQ-05, REQ-06, REQ-04, REQ-02, REQ-03, REQ-13, REQ-14, REQ-15]
quotes:
  REQ-05: >-
    All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall equal
    T_in + (100 + 300 × L) / (4.18 × m) to within 0.05 K, where T_in is the cooling water inlet temperature in °C, L is
    the engine load and m is the cooling water inlet flow in kg/s.
  REQ-06: >-
    At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the
    steady-state valve position shall follow the characteristic Q / (50 × (T_set - T_out) + 0.375 × Q) to within 0.005,
    where Q = 100 + 300 × L, L is the engine load, T_set is the oil temperature set-point and T_out is the cooling water
    outlet temperature.
  REQ-04: >-
    The unit neither stores nor loses water. At all times the cooling water outlet flow shall equal the cooling water
    inlet flow to within 0.01 kg/s, regardless of the engine load, the set-point and the cooling water inlet
    temperature.
  REQ-02: >-
    The oil temperature shall remain between 60 °C and 90 °C at all times, start-up included. The cooling water outlet
    temperature shall never fall below 25 °C or rise above 65 °C.
  REQ-03: Under no circumstances may the valve position leave the range 0 to 1.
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
simulation: {stop_time: 2000, step_size: 1}
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  temperature_cooling_liquid_in: {pattern: step}
then:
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
  mass_flow_cooling_liquid_out: {relation: follows, expression: mass_flow_cooling_liquid_in, tolerance: 0.01 kg/s}
  temperature_oil:
    - {relation: bounded, min: 60 °C, max: 90 °C}
    - {relation: settles_within, seconds: 240 s, to: setpoint_temperature_oil, tolerance: 0.2 K}
tests:
  - id: T1
    given:
      temperature_cooling_liquid_in: 45
      mass_flow_cooling_liquid_in: 60
      engine_load: 0.5
      setpoint_temperature_oil: 75
    when: {temperature_cooling_liquid_in: {to: 55.4, at: 350}}
  - id: T2
    given:
      temperature_cooling_liquid_in: 59.4
      mass_flow_cooling_liquid_in: 40.8
      engine_load: 0.98
      setpoint_temperature_oil: 79.8
    when: {temperature_cooling_liquid_in: {to: 30.6, at: 460}}
  - id: T3
    given:
      temperature_cooling_liquid_in: 30.6
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.02
      setpoint_temperature_oil: 70.2
    when: {temperature_cooling_liquid_in: {to: 37.5, at: 400}}
  - id: T4
    given:
      temperature_cooling_liquid_in: 37.5
      mass_flow_cooling_liquid_in: 40.8
      engine_load: 0.02
      setpoint_temperature_oil: 79.8
    when: {temperature_cooling_liquid_in: {to: 30.6, at: 390}}
  - id: T5
    given:
      temperature_cooling_liquid_in: 42.9
      mass_flow_cooling_liquid_in: 66.7
      engine_load: 0.94
      setpoint_temperature_oil: 71.1
    when: {temperature_cooling_liquid_in: {to: 36.1, at: 400}}
feedback: >-
  Facts and conditions are right. Added the settling bands that apply after a change in any input, for the valve
  (REQ-14) and the outlet water temperature (REQ-15), since the steady formulas and limits alone miss slow settling.
origin:
  provider: openai
  model: model-written
  document_sha256: dd37c41625536673
  fingerprint: sha256-c66c9e7b46a5353b
