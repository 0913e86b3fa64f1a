version: 1
id: MR033
scenario: >-
  A set-point step down of 2 K or more lowers the oil temperature by at least 1 K within 30 s, and it settles at the
  set-point
requirements: [REQ-18, REQ-13]
quotes:
  REQ-18: >-
    When the set-point is raised or lowered by 2 K or more in one step, the oil temperature shall move at least 1 K
    towards the new value within 30 s.
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
category: performance
status: draft
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  setpoint_temperature_oil: {change: decrease, pattern: step, at_least: 2 K}
then:
  temperature_oil:
    - {relation: responds_within, seconds: 30 s, by: 1 K, direction: down, requirement: REQ-18}
    - {relation: settles_within, seconds: 240 s, to: setpoint_temperature_oil, tolerance: 0.2 K, requirement: REQ-13}
feedback: "Sound: covers the downward direction of REQ-18, with the band and deadline of REQ-13."
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-9960913577e3cef6}
