version: 1
id: MR001
scenario: More power warms the outlet
requirements: [REQ-1]
quotes:
  REQ-1: More power shall raise the outlet temperature.
category: behavioural
status: approved
known_failure: the heater is too weak
simulation: {stop_time: 50 min, step_size: 2}
ranges:
  power: [100, null]
  u: {min: 0.5, max: 5}
assume:
  - gain >= u
given:
  power: 0.5 kW
  mode: Eco
when:
  power: {change: increase, pattern: step, at_least: 50}
then:
  outlet: eventually_increases
  level: {relation: equal_to, tolerance: {absolute: 1 cm, relative: 2%}}
tests:
  - id: T1
    when: {power: {to: 800, at: 600}}
  - id: T2
    known_failure: the ramp is too slow
    simulation: {stop_time: 4000}
    given: {inlet: 35 degC}
    when: {power: {pattern: ramp, to: 900, at: 450, over: 200}}
    then: {alarm: equal_to}
assumptions:
  - The tolerance on level is not in the specification.
flags:
  - The requirement names no operating range.
feedback: >-
  The direction follows from the
  first sentence.
origin: {provider: rules, document: 5f2b51ca}
