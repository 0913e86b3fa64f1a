version: 1
id: MR012
scenario: A higher set-point warms the oil and closes the valve; the water outlet returns
requirements: [REQ-10, REQ-11, REQ-13, REQ-14, REQ-15, REQ-18]
quotes:
  REQ-10: >-
    Raising the oil temperature set-point shall lead to a higher oil temperature and a smaller valve opening once the
    unit has settled.
  REQ-11: >-
    In steady state the cooling water outlet temperature shall be independent of the oil temperature set-point, within
    0.02 K.
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
  REQ-14: >-
    The valve must not hunt. Within 300 s of a change in any input, the valve position shall have settled to within
    0.005 of its final value.
  REQ-15: >-
    The cooling water outlet temperature shall take no longer than 270 s to settle within 0.05 K of its final value
    following a change in any input.
  REQ-18: >-
    When the set-point is raised or lowered by 2 K or more in one step, the oil temperature shall move at least 1 K
    towards the new value within 30 s.
category: behavioural
status: draft
ranges: {setpoint_temperature_oil: [70.0 degC, 80.0 degC]}
when: {setpoint_temperature_oil: {change: increase, at_least: 2.0 K}}
then:
  temperature_oil:
    - {relation: responds_within, seconds: 30 s, by: 1.0 K, direction: up, requirement: REQ-18}
    - {relation: settles_within, seconds: 240 s, to: setpoint_temperature_oil, tolerance: 0.2 K, requirement: REQ-13}
    - {relation: eventually_increases, requirement: REQ-10}
  position_valve:
    - {relation: settles_within, seconds: 300 s, tolerance: 0.005, requirement: REQ-14}
    - {relation: eventually_decreases, requirement: REQ-10}
  temperature_cooling_liquid_out:
    - {relation: settles_within, seconds: 270 s, tolerance: 0.05 K, requirement: REQ-15}
    - {relation: equal_to, tolerance: 0.02 K, during: steady, requirement: REQ-11}
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-5db0be670a4a501a}
