version: 1
id: MR015
scenario: A load step up of 0.2 or more raises the oil temperature by at least 0.1 K within 30 s, but only temporarily
requirements: [REQ-12, REQ-13, REQ-19]
quotes:
  REQ-12: >-
    A step increase in engine load of 0.2 or more shall cause a temporary rise in the oil temperature of at least 0.1 K
    within 30 s. The steady-state oil temperature, however, shall not depend on the engine load (tolerance 0.05 K).
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
  REQ-19: >-
    No change in engine load, not even a step from zero to full load or a full load rejection, shall drive the oil
    temperature more than 3.5 K away from its set-point.
category: behavioural
status: draft
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  engine_load: {change: increase, pattern: step, at_least: 0.2}
then:
  temperature_oil:
    - {relation: responds_within, seconds: 30 s, by: 0.1 K, direction: up, requirement: REQ-12}
    - {relation: equal_to, tolerance: 0.05 K, during: steady, requirement: REQ-12}
    - {relation: settles_within, seconds: 240 s, to: setpoint_temperature_oil, tolerance: 0.2 K, requirement: REQ-13}
    - relation: follows
      expression: setpoint_temperature_oil
      tolerance: 3.5 K
      during: after_change
      requirement: REQ-19
feedback: >-
  Sound: the step size, the 0.1 K rise within 30 s and the 0.05 K steady independence match REQ-12; the settling band
  and the 3.5 K limit after start-up match REQ-13 and REQ-19.
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-2d4185f03ae92636}
