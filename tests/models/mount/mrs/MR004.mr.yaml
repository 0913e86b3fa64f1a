version: 1
id: MR004
scenario: A different supported mass leaves the displacement at rest unchanged, at the static deflection
requirements: [VM-106, VM-101]
quotes:
  VM-106: >-
    Neither the supported mass nor the damping coefficient shall affect the displacement at rest by more than 0.05 mm.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
category: behavioural
status: draft
simulation: {stop_time: 20, step_size: 0.01}
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
when:
  mass: {pattern: constant}
then:
  displacement:
    - {relation: equal_to, tolerance: 0.05 mm, during: steady, requirement: VM-106}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
tests:
  - id: T1
    given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}
    when: {mass: {to: 1480}}
  - id: T2
    given: {appliedForce: 4.8, levelingOffset: -4.8, mass: 1580, stiffness: 396, damping: 9.92}
    when: {mass: {to: 820}}
  - id: T3
    given: {appliedForce: -4.8, levelingOffset: 4.8, mass: 820, stiffness: 204, damping: 6.08}
    when: {mass: {to: 1000}}
  - id: T4
    given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 1000, stiffness: 396, damping: 6.08}
    when: {mass: {to: 820}}
  - id: T5
    given: {appliedForce: 1.9, levelingOffset: -1.7, mass: 1290, stiffness: 205, damping: 8.5}
    when: {mass: {to: 1430}}
feedback: "Sound: mass is changed both ways and judged at rest with the stated 0.05 mm."
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-58d9787d905e1cca
