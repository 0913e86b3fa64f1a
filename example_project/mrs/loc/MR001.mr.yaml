version: 1
id: MR001
scenario: With constant inputs the oil reaches its set-point in 300 s, at most 5 K above it
requirements: [REQ-01]
quotes:
  REQ-01: >-
    With constant inputs, the oil temperature shall be within 0.2 K of its set-point no later than 300 s after start-up,
    and shall stay there. During start-up it shall not exceed the set-point by more than 5 K.
category: performance
status: draft
ranges: {setpoint_temperature_oil: [70.0 degC, 80.0 degC]}
when: {engine_load: {pattern: constant}}
then:
  temperature_oil:
    - {relation: settles_within, seconds: 300 s, to: setpoint_temperature_oil, tolerance: 0.2 K}
    - {relation: bounded, max: setpoint_temperature_oil + 5.0 K, during: after_start}
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-4266aee987f73bd5}
