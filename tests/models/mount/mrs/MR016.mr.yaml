version: 1
id: MR016
scenario: On release from zero under at least 1 kN, higher damping lowers the peak displacement
requirements: [VM-205, VM-101]
quotes:
  VM-205: >-
    When the block is released from zero under an applied force of at least 1 kN with no leveling offset, a higher
    damping coefficient shall lower the peak displacement.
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
  damping: {change: increase, pattern: constant}
then:
  displacement:
    - {relation: compare, feature: peak, is: less, requirement: VM-205}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
tests:
  - id: T1
    given: {appliedForce: 2, damping: 8, mass: 1200, stiffness: 300}
    when: {damping: {to: 9.39}}
  - id: T2
    given: {appliedForce: 1.08, damping: 6.08, mass: 1580, stiffness: 396}
    when: {damping: {to: 9.92}}
  - id: T3
    given: {appliedForce: 4.92, damping: 6.08, mass: 820, stiffness: 204}
    when: {damping: {to: 7}}
  - id: T4
    given: {appliedForce: 4.92, damping: 9, mass: 1580, stiffness: 204}
    when: {damping: {to: 9.92}}
  - id: T5
    given: {appliedForce: 3.7, damping: 8.31, mass: 900, stiffness: 249}
    when: {damping: {to: 9.5}}
feedback: "Sound: conditions and direction match VM-205, and the static deflection is checked at rest."
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-39b259b22309a4c9
