version: 1
id: MR017
scenario: A full load rejection keeps the oil within 3.5 K of its set-point
requirements: [REQ-19]
quotes:
  REQ-19: >-
    No change in engine load, not even a step from zero to full load or a full load rejection, shall drive the oil
    temperature more than 3.5 K away from its set-point.
category: performance
status: draft
ranges: {setpoint_temperature_oil: [70.0 degC, 80.0 degC]}
given: {engine_load: 1}
when: {engine_load: {change: decrease, to: 0}}
then:
  temperature_oil: {relation: follows, expression: setpoint_temperature_oil, tolerance: 3.5 K, during: after_change}
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-3bd1227e40f1e78f}
