version: 1
id: MR010
scenario: >-
  Started at full load with another constant water inlet temperature, the oil is within 0.2 K of the set-point from 300
  s on and never exceeds it by more than 5 K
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
simulation: {stop_time: 2000, step_size: 1}
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
given:
  engine_load: 1
when:
  temperature_cooling_liquid_in: {pattern: constant}
then:
  temperature_oil:
    - {relation: settles_within, seconds: 300 s, to: setpoint_temperature_oil, tolerance: 0.2 K}
    - {relation: bounded, max: setpoint_temperature_oil + 5}
    - {relation: bounded, min: 60 °C, max: 90 °C}
tests:
  - id: T1
    given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, setpoint_temperature_oil: 75}
    when: {temperature_cooling_liquid_in: {to: 55.4}}
  - id: T2
    given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, setpoint_temperature_oil: 70.2}
    when: {temperature_cooling_liquid_in: {to: 30.6}}
  - id: T3
    given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, setpoint_temperature_oil: 79.8}
    when: {temperature_cooling_liquid_in: {to: 37.5}}
  - id: T4
    given: {temperature_cooling_liquid_in: 37.5, mass_flow_cooling_liquid_in: 79.2, setpoint_temperature_oil: 79.8}
    when: {temperature_cooling_liquid_in: {to: 30.6}}
  - id: T5
    given: {temperature_cooling_liquid_in: 37.7, mass_flow_cooling_liquid_in: 59.8, setpoint_temperature_oil: 76.5}
    when: {temperature_cooling_liquid_in: {to: 50.8}}
feedback: >-
  Sound. Inputs are constant in both runs, and REQ-01 and REQ-02 apply at full load for any inlet temperature and
  set-point in range.
origin:
  provider: openai
  model: model-written
  document_sha256: dd37c41625536673
  fingerprint: sha256-24112e0e7c856a1d
