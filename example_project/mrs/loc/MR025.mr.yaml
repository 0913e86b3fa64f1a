version: 1
id: MR025
scenario: >-
  After a set-point ramp in either direction, the water outlet temperature settles within 270 s, at the heat balance
  value and within 0.02 K of its value without the change
requirements: [REQ-15, REQ-05, REQ-11]
quotes:
  REQ-15: >-
    The cooling water outlet temperature shall take no longer than 270 s to settle within 0.05 K of its final value
    following a change in any input.
  REQ-05: >-
    All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall equal
    T_in + (100 + 300 × L) / (4.18 × m) to within 0.05 K, where T_in is the cooling water inlet temperature in °C, L is
    the engine load and m is the cooling water inlet flow in kg/s.
  REQ-11: >-
    In steady state the cooling water outlet temperature shall be independent of the oil temperature set-point, within
    0.02 K.
category: performance
status: draft
simulation: {stop_time: 2000, step_size: 1}
ranges:
  setpoint_temperature_oil: [70 °C, 80 °C]
when:
  setpoint_temperature_oil: {pattern: ramp}
then:
  temperature_cooling_liquid_out:
    - {relation: settles_within, seconds: 270 s, tolerance: 0.05 K}
    - relation: follows
      expression: temperature_cooling_liquid_in + (100 + 300 * engine_load) / (4.18 * mass_flow_cooling_liquid_in)
      tolerance: 0.05 K
      during: steady
    - {relation: equal_to, tolerance: 0.02 K, during: steady}
tests:
  - id: T1
    given:
      temperature_cooling_liquid_in: 45
      mass_flow_cooling_liquid_in: 60
      engine_load: 0.5
      setpoint_temperature_oil: 75
    when: {setpoint_temperature_oil: {to: 78.5, at: 330, over: 150}}
  - id: T2
    given:
      temperature_cooling_liquid_in: 59.4
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.98
      setpoint_temperature_oil: 79.8
    when: {setpoint_temperature_oil: {to: 70.2, at: 310, over: 70}}
  - id: T3
    given:
      temperature_cooling_liquid_in: 30.6
      mass_flow_cooling_liquid_in: 40.8
      engine_load: 0.02
      setpoint_temperature_oil: 70.2
    when: {setpoint_temperature_oil: {to: 72.5, at: 440, over: 100}}
  - id: T4
    given:
      temperature_cooling_liquid_in: 30.6
      mass_flow_cooling_liquid_in: 79.2
      engine_load: 0.02
      setpoint_temperature_oil: 72.5
    when: {setpoint_temperature_oil: {to: 70.2, at: 450, over: 100}}
  - id: T5
    given:
      temperature_cooling_liquid_in: 34.3
      mass_flow_cooling_liquid_in: 49.1
      engine_load: 0.18
      setpoint_temperature_oil: 76.5
    when: {setpoint_temperature_oil: {to: 70.3, at: 410, over: 100}}
feedback: >-
  The drafted claims are right, but the tightest claim for this output under a set-point change was missing. Added
  REQ-11 as equal_to within 0.02 K in steady state, since the balance alone would let the two runs differ by up to 0.1
  K.
origin:
  provider: openai
  model: model-written
  document_sha256: dd37c41625536673
  fingerprint: sha256-3d770cd352894305
