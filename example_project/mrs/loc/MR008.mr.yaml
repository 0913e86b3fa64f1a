version: 1
id: MR008
scenario: A load step up opens the valve and warms the water; the oil warms briefly and recovers
requirements: [REQ-07, REQ-12, REQ-13, REQ-14, REQ-15, REQ-16, REQ-19]
quotes:
  REQ-07: >-
    When the engine load increases, the valve shall settle at a more open position and the cooling water outlet
    temperature shall settle at a higher value. A load reduction shall have the opposite effect.
  REQ-12: >-
    A step increase in engine load of 0.2 or more shall cause a temporary rise in the oil temperature of at least 0.1 K
    within 30 s. The steady-state oil temperature, however, shall not depend on the engine load (tolerance 0.05 K).
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
  REQ-14: >-
    The valve must not hunt. Within 300 s of a change in any input, the valve position shall have settled to within
    0.005 of its final value.
  REQ-15: >-
    The cooling water outlet temperature shall take no longer than 270 s to settle within 0.05 K of its final value
    following a change in any input.
  REQ-16: >-
    If the engine load steps up by at least 0.2, the valve position shall increase by at least 0.005 within 15 s. If the
    load steps down by at least 0.2, the valve position shall decrease by at least 0.005 in the same time.
  REQ-19: >-
    No change in engine load, not even a step from zero to full load or a full load rejection, shall drive the oil
    temperature more than 3.5 K away from its set-point.
category: behavioural
status: draft
ranges: {setpoint_temperature_oil: [70.0 degC, 80.0 degC]}
when: {engine_load: {change: increase, at_least: 0.2}}
then:
  position_valve:
    - {relation: responds_within, seconds: 15 s, by: 0.005, direction: up, requirement: REQ-16}
    - {relation: settles_within, seconds: 300 s, tolerance: 0.005, requirement: REQ-14}
    - {relation: eventually_increases, requirement: REQ-07}
  temperature_oil:
    - {relation: responds_within, seconds: 30 s, by: 0.1 K, direction: up, requirement: REQ-12}
    - relation: follows
      expression: setpoint_temperature_oil
      tolerance: 3.5 K
      during: after_change
      requirement: REQ-19
    - {relation: settles_within, seconds: 240 s, to: setpoint_temperature_oil, tolerance: 0.2 K, requirement: REQ-13}
    - {relation: equal_to, tolerance: 0.05 K, during: steady, requirement: REQ-12}
  temperature_cooling_liquid_out:
    - {relation: settles_within, seconds: 270 s, tolerance: 0.05 K, requirement: REQ-15}
    - {relation: eventually_increases, requirement: REQ-07}
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-b7663d06e9ab2ca7}
