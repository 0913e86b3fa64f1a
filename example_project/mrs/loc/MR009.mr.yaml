version: 1
id: MR009
scenario: >-
  Started with any constant load and set-point, the oil is within 0.2 K of the set-point from 300 s on and never exceeds
  it by more than 5 K
requirements: [REQ-01, REQ-02]
quotes:
  REQ-01: >-
    With constant inputs, the oil temperature shall be within 0.2 K of its set-point no later than 300 s after start-up,
    and shall stay there. During start-up it shall not exceed the set-point by more than 5 K.
  REQ-02: >-
    The oil temperature shall remain between 60 °C and 90 °C at all times, start-up included. The cooling water outlet
    temperature shall never fall below 25 °C or rise above 65 °C.
category: performance
status: draft
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  engine_load: {pattern: constant}
then:
  temperature_oil:
    - {relation: settles_within, seconds: 300 s, to: setpoint_temperature_oil, tolerance: 0.2 K, requirement: REQ-01}
    - {relation: bounded, max: setpoint_temperature_oil + 5, requirement: REQ-01, during: after_start}
    - {relation: bounded, min: 60 °C, max: 90 °C, requirement: REQ-02, during: after_start}
feedback: >-
  Sound: the constant pattern counts the 300 s from start-up, and the band, overshoot and limits are the document's.
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-8b200f4b5aac93ff}
