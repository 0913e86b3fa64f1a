version: 1
id: MR003
scenario: The valve position stays between 0 and 1
requirements: [REQ-03]
quotes:
  REQ-03: Under no circumstances may the valve position leave the range 0 to 1.
category: behavioural
status: draft
ranges: {setpoint_temperature_oil: [70.0 degC, 80.0 degC]}
then:
  position_valve: {relation: bounded, min: 0, max: 1, during: after_start}
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-75d5987bab016c2f}
