version: 1
id: MR013
scenario: >-
  On release from zero under at least 1 kN with no offset, a greater mass lengthens the period of the displacement
requirements: [VM-204, VM-101]
quotes:
  VM-204: >-
    When the block is released from zero under an applied force of at least 1 kN with no leveling offset, a greater
    supported mass shall lengthen the period of the displacement's oscillation, and a higher spring stiffness shall
    shorten it.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
category: behavioural
status: draft
simulation: {stop_time: 30, step_size: 0.01}
ranges:
  appliedForce: [1 kN, null]
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
given:
  levelingOffset: 0 mm
when:
  mass: {change: increase, pattern: constant, at_least: 200 kg}
then:
  displacement:
    - {relation: compare, feature: period, is: greater}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
tests:
  - id: T1
    given: {appliedForce: 2, mass: 1200, stiffness: 300, damping: 8}
    when: {mass: {to: 1510}}
  - id: T2
    given: {appliedForce: 4.92, mass: 820, stiffness: 396, damping: 6.08}
    when: {mass: {to: 1580}}
  - id: T3
    given: {appliedForce: 1.08, mass: 820, stiffness: 204, damping: 9.92}
    when: {mass: {to: 1080}}
  - id: T4
    given: {appliedForce: 1.08, mass: 1330, stiffness: 204, damping: 6.08}
    when: {mass: {to: 1580}}
  - id: T5
    given: {appliedForce: 2.13, mass: 1240, stiffness: 332, damping: 6.9}
    when: {mass: {to: 1560}}
assumptions:
  - The smallest mass change of 200 kg is chosen so that the change in period is resolved at 100 samples per second.
feedback: >-
  Sound: the conditions of VM-204 are kept, and 200 kg more lengthens the period by more than one sample at every
  corner.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-b7cc40321c4788e6
