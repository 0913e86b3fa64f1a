version: 1
id: MR008
scenario: At the design point the valve settles at 0.162, and after a step to full load it settles on its characteristic
requirements: [REQ-06, REQ-03]
quotes:
  REQ-06: >-
    At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the
    steady-state valve position shall follow the characteristic Q / (50 × (T_set - T_out) + 0.375 × Q) to within 0.005,
    where Q = 100 + 300 × L, L is the engine load, T_set is the oil temperature set-point and T_out is the cooling water
    outlet temperature.
  REQ-03: Under no circumstances may the valve position leave the range 0 to 1.
category: performance
status: draft
simulation: {stop_time: 1500, step_size: 1}
given:
  temperature_cooling_liquid_in: 45 °C
  mass_flow_cooling_liquid_in: 60 kg/s
  engine_load: 0.5
  setpoint_temperature_oil: 75 °C
when:
  engine_load: {change: increase, to: 1}
then:
  position_valve:
    - {relation: follows, expression: 0.162, tolerance: 0.005, during: steady, while: engine_load <= 0.5}
    - relation: follows
      expression: >-
        (100 + 300 * engine_load) / (50 * (setpoint_temperature_oil - temperature_cooling_liquid_out) + 0.375 * (100 +
        300 * engine_load))
      tolerance: 0.005
      during: steady
    - {relation: bounded, min: 0, max: 1}
tests:
  - id: T1
    when: {engine_load: {pattern: step, at: 239}}
feedback: >-
  Sound. The design point is fully fixed, only the seed meets the while in the steady window, and the characteristic,
  tolerances and limits match REQ-06 and REQ-03.
origin:
  provider: openai
  model: model-written
  document_sha256: dd37c41625536673
  fingerprint: sha256-8dbd18a2b5ae532b
