version: 1
id: MR013
scenario: A higher set-point gives a higher settled oil temperature and a smaller valve opening
requirements: [REQ-10, REQ-13, REQ-06]
quotes:
  REQ-10: >-
    Raising the oil temperature set-point shall lead to a higher oil temperature and a smaller valve opening once the
    unit has settled.
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
  REQ-06: >-
    At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the
    steady-state valve position shall follow the characteristic Q / (50 × (T_set - T_out) + 0.375 × Q) to within 0.005,
    where Q = 100 + 300 × L, L is the engine load, T_set is the oil temperature set-point and T_out is the cooling water
    outlet temperature.
category: behavioural
status: draft
simulation: {stop_time: 2000, step_size: 1}
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  setpoint_temperature_oil: {change: increase}
then:
  temperature_oil:
    - {relation: eventually_increases, requirement: REQ-10}
    - {relation: settles_within, seconds: 240 s, to: setpoint_temperature_oil, tolerance: 0.2 K, requirement: REQ-13}
  position_valve:
    - {relation: eventually_decreases, requirement: REQ-10}
    - relation: follows
      expression: >-
        (100 + 300 * engine_load) / (50 * (setpoint_temperature_oil - temperature_cooling_liquid_out) + 0.375 * (100 +
        300 * engine_load))
      tolerance: 0.005
      during: steady
      requirement: REQ-06
tests:
  - id: T1
    given:
      temperature_cooling_liquid_in: 45
      mass_flow_cooling_liquid_in: 60
      engine_load: 0.5
      setpoint_temperature_oil: 75
    when: {setpoint_temperature_oil: {pattern: step, to: 78.5, at: 370}}
  - id: T2
    given:
      temperature_cooling_liquid_in: 59.4
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.98
      setpoint_temperature_oil: 70.2
    when: {setpoint_temperature_oil: {pattern: step, to: 79.8, at: 470}}
  - id: T3
    given:
      temperature_cooling_liquid_in: 30.6
      mass_flow_cooling_liquid_in: 40.8
      engine_load: 0.02
      setpoint_temperature_oil: 70.2
    when: {setpoint_temperature_oil: {pattern: step, to: 72.5, at: 330}}
  - id: T4
    given:
      temperature_cooling_liquid_in: 30.6
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.02
      setpoint_temperature_oil: 77.5
    when: {setpoint_temperature_oil: {pattern: step, to: 79.8, at: 310}}
  - id: T5
    given:
      temperature_cooling_liquid_in: 38.4
      mass_flow_cooling_liquid_in: 69.7
      engine_load: 0.66
      setpoint_temperature_oil: 71.9
    when: {setpoint_temperature_oil: {pattern: step, to: 78.6, at: 310}}
feedback: "Sound: the lasting directions match REQ-10, with the stated settling band and valve characteristic."
origin:
  provider: openai
  model: model-written
  document_sha256: dd37c41625536673
  fingerprint: sha256-29cfd4e57f95ddc6
