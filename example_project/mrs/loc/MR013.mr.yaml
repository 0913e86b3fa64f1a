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
feedback: "Sound: the lasting directions match REQ-10, with the stated settling band and valve characteristic."
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-78920981112cc22f}
