version: 1
id: MR010
scenario: Warmer inlet water warms the outlet and opens the valve; the oil recovers
requirements: [REQ-08, REQ-13, REQ-14, REQ-15, REQ-17]
quotes:
  REQ-08: >-
    Warmer cooling water at the inlet shall, in steady state, result in a higher cooling water outlet temperature, and
    the controller shall compensate by holding the valve further open.
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
  REQ-14: >-
    The valve must not hunt. Within 300 s of a change in any input, the valve position shall have settled to within
    0.005 of its final value.
  REQ-15: >-
    The cooling water outlet temperature shall take no longer than 270 s to settle within 0.05 K of its final value
    following a change in any input.
  REQ-17: >-
    Within 15 s of a step of 5 K or more in the cooling water inlet temperature, the cooling water outlet temperature
    shall have moved by at least 3 K in the same direction.
category: behavioural
status: draft
ranges: {setpoint_temperature_oil: [70.0 degC, 80.0 degC]}
when: {temperature_cooling_liquid_in: {change: increase, at_least: 5.0 K}}
then:
  temperature_cooling_liquid_out:
    - {relation: responds_within, seconds: 15 s, by: 3.0 K, direction: up, requirement: REQ-17}
    - {relation: settles_within, seconds: 270 s, tolerance: 0.05 K, requirement: REQ-15}
    - {relation: eventually_increases, requirement: REQ-08}
  temperature_oil:
    relation: settles_within
    seconds: 240 s
    to: setpoint_temperature_oil
    tolerance: 0.2 K
    requirement: REQ-13
  position_valve:
    - {relation: settles_within, seconds: 300 s, tolerance: 0.005, requirement: REQ-14}
    - {relation: eventually_increases, requirement: REQ-08}
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-cab7bc25210394cd}
