version: 1
id: MR005
scenario: A different damping coefficient leaves the displacement at rest unchanged, at the static deflection
requirements: [VM-106, VM-101]
quotes:
  VM-106: >-
    Neither the supported mass nor the damping coefficient shall affect the displacement at rest by more than 0.05 mm.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
category: behavioural
status: draft
simulation: {stop_time: 30, step_size: 0.01}
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
when:
  damping: {pattern: constant}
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
    given: {appliedForce: 2, levelingOffset: 0, damping: 8, mass: 1200, stiffness: 300}
    when: {damping: {to: 9.39}}
  - id: T2
    given: {appliedForce: 4.8, levelingOffset: 4.8, damping: 9.92, mass: 820, stiffness: 204}
    when: {damping: {to: 6.08}}
  - id: T3
    given: {appliedForce: -4.8, levelingOffset: -4.8, damping: 6.08, mass: 1580, stiffness: 396}
    when: {damping: {to: 7}}
  - id: T4
    given: {appliedForce: -4.8, levelingOffset: 4.8, damping: 7, mass: 1580, stiffness: 204}
    when: {damping: {to: 6.08}}
  - id: T5
    given: {appliedForce: 4, levelingOffset: -4.7, damping: 6.58, mass: 840, stiffness: 307}
    when: {damping: {to: 8.46}}
feedback: "Sound: damping is changed both ways and judged at rest with the stated 0.05 mm."
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-f0b7c4915de43e8f
