version: 1
id: MR011
scenario: More water flow cools the outlet and opens the valve no further; the oil recovers
requirements: [REQ-09, REQ-13, REQ-14, REQ-15]
quotes:
  REQ-09: >-
    The greater the cooling water inlet flow, the lower the steady-state cooling water outlet temperature shall be. An
    increase in the inlet flow must not leave the valve further open than before once it has settled.
  REQ-13: >-
    After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
    temperature shall return to within ±0.2 K of the set-point in 240 s or less.
  REQ-14: >-
    The valve must not hunt. Within 300 s of a change in any input, the valve position shall have settled to within
    0.005 of its final value.
  REQ-15: >-
    The cooling water outlet temperature shall take no longer than 270 s to settle within 0.05 K of its final value
    following a change in any input.
category: behavioural
status: draft
ranges: {setpoint_temperature_oil: [70.0 degC, 80.0 degC]}
when: {mass_flow_cooling_liquid_in: {change: increase}}
then:
  temperature_oil:
    relation: settles_within
    seconds: 240 s
    to: setpoint_temperature_oil
    tolerance: 0.2 K
    requirement: REQ-13
  position_valve:
    - {relation: settles_within, seconds: 300 s, tolerance: 0.005, requirement: REQ-14}
    - {relation: never_above, during: steady, requirement: REQ-09}
  temperature_cooling_liquid_out:
    - {relation: settles_within, seconds: 270 s, tolerance: 0.05 K, requirement: REQ-15}
    - {relation: eventually_decreases, requirement: REQ-09}
origin: {provider: openai, model: model-written, document_sha256: dd37c41625536673,
  fingerprint: sha256-3a706f2bd9c3814f}
