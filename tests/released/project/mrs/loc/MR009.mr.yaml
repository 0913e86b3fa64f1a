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
simulation: {stop_time: 3000, step_size: 1}
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  engine_load: {pattern: constant}
then:
  temperature_oil:
    - {relation: settles_within, seconds: 300 s, to: setpoint_temperature_oil, tolerance: 0.2 K, requirement: REQ-01}
    - {relation: bounded, max: setpoint_temperature_oil + 5, requirement: REQ-01}
    - {relation: bounded, min: 60 °C, max: 90 °C, requirement: REQ-02}
tests:
  - id: T1
    given:
      temperature_cooling_liquid_in: 45
      mass_flow_cooling_liquid_in: 60
      engine_load: 0.5
      setpoint_temperature_oil: 75
    when: {engine_load: {to: 0.85}}
  - id: T2
    given:
      temperature_cooling_liquid_in: 30.6
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.98
      setpoint_temperature_oil: 79.8
    when: {engine_load: {to: 0.02}}
  - id: T3
    given:
      temperature_cooling_liquid_in: 59.4
      mass_flow_cooling_liquid_in: 40.8
      engine_load: 0.02
      setpoint_temperature_oil: 70.2
    when: {engine_load: {to: 0.25}}
  - id: T4
    given:
      temperature_cooling_liquid_in: 59.4
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.25
      setpoint_temperature_oil: 79.8
    when: {engine_load: {to: 0.02}}
  - id: T5
    given:
      temperature_cooling_liquid_in: 42
      mass_flow_cooling_liquid_in: 46.4
      engine_load: 0.33
      setpoint_temperature_oil: 73.6
    when: {engine_load: {to: 0.56}}
feedback: >-
  Sound: the constant pattern counts the 300 s from start-up, and the band, overshoot and limits are the document's.
origin:
  provider: openai
  model: model-written
  document_sha256: dd37c41625536673
  fingerprint: sha256-20de79103e34460c
