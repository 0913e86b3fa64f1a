version: 1
id: MR034
scenario: >-
  A step from zero to full load leaves the oil temperature within 3.5 K of its set-point, to which it returns within 240
  s
requirements: [REQ-19, REQ-13]
quotes:
  REQ-19: >-
    No change in engine load, not even a step from zero to full load or a full load rejection, shall drive the oil
    temperature more than 3.5 K away from its set-point.
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
category: performance
status: draft
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
given:
  engine_load: 0
when:
  engine_load: {change: increase, pattern: step, to: 1}
then:
  temperature_oil:
    - relation: follows
      expression: setpoint_temperature_oil
      tolerance: 3.5 K
      during: after_change
      requirement: REQ-19
    - {relation: settles_within, seconds: 240 s, to: setpoint_temperature_oil, tolerance: 0.2 K, requirement: REQ-13}
feedback: "Sound: tests the zero-to-full-load step named in REQ-19 after start-up, with recovery as in REQ-13."
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-b241611e68d23295}
