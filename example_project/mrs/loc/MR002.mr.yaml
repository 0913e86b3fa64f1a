version: 1
id: MR002
scenario: Oil and water outlet temperatures always stay within their limits
requirements: [REQ-02]
quotes:
  REQ-02: >-
    The oil temperature shall remain between 60 °C and 90 °C at all times, start-up included. The cooling water outlet
    temperature shall never fall below 25 °C or rise above 65 °C.
category: behavioural
status: draft
ranges: {setpoint_temperature_oil: [70.0 degC, 80.0 degC]}
then:
  temperature_oil: {relation: bounded, min: 60.0 degC, max: 90.0 degC, during: after_start}
  temperature_cooling_liquid_out: {relation: bounded, min: 25.0 degC, max: 65.0 degC, during: after_start}
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-f816f8dc1684bfb1}
