version: 1
id: MR011
scenario: >-
  Warmer inlet water raises the settled water outlet temperature and opens the valve further, to the values of the heat
  balance and the valve characteristic
requirements: [REQ-08, REQ-05, REQ-06]
quotes:
  REQ-08: >-
    Warmer cooling water at the inlet shall, in steady state, result in a higher cooling water outlet temperature, and
    the controller shall compensate by holding the valve further open.
  REQ-05: >-
    All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall equal
    T_in + (100 + 300 × L) / (4.18 × m) to within 0.05 K, where T_in is the cooling water inlet temperature in °C, L is
    the engine load and m is the cooling water inlet flow in kg/s.
  REQ-06: >-
    At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the
    steady-state valve position shall follow the characteristic Q / (50 × (T_set - T_out) + 0.375 × Q) to within 0.005,
    where Q = 100 + 300 × L, L is the engine load, T_set is the oil temperature set-point and T_out is the cooling water
    outlet temperature.
category: behavioural
status: draft
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  temperature_cooling_liquid_in: {change: increase}
then:
  temperature_cooling_liquid_out:
    - {relation: eventually_increases, requirement: REQ-08}
    - relation: follows
      expression: temperature_cooling_liquid_in + (100 + 300 * engine_load) / (4.18 * mass_flow_cooling_liquid_in)
      tolerance: 0.05 K
      during: steady
      requirement: REQ-05
  position_valve:
    - {relation: eventually_increases, requirement: REQ-08}
    - relation: follows
      expression: >-
        (100 + 300 * engine_load) / (50 * (setpoint_temperature_oil - temperature_cooling_liquid_out) + 0.375 * (100 +
        300 * engine_load))
      tolerance: 0.005
      during: steady
      requirement: REQ-06
feedback: >-
  Sound: both directions match REQ-08, the valve does not saturate in steady state, and each output carries its formula.
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-6a21e58dd26f0d3b}
