version: 1
id: MR007
scenario: >-
  A different damping coefficient leaves the displacement at rest at the static deflection, and the foundation force at
  the applied force.
requirements: [VM-106, VM-101, VM-102, VM-203, VM-301, VM-302]
quotes:
  VM-106: >-
    Neither the supported mass nor the damping coefficient shall affect the displacement at rest by more than 0.05 mm.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
  VM-102: At rest, the foundation force shall equal the applied force within 0.02 kN.
  VM-203: >-
    At every instant the foundation force in kN shall be (spring stiffness × (displacement - leveling offset) + damping
    coefficient × velocity) / 1000, within 0.01 kN.
  VM-301: >-
    The displacement shall settle to within 0.2 mm of its final value no more than 4 s after the end of any step or ramp
    in applied force or leveling offset.
  VM-302: >-
    From 4 s after the last change of either input, the velocity shall stay within ±2 mm/s of zero and the foundation
    force within 0.05 kN of the applied force.
category: behavioural
status: draft
simulation: {stop_time: 30, step_size: 0.01}
ranges:
  mass: [800, 1600]
  stiffness: [200, 400]
  damping: [6, 10]
when:
  damping: {pattern: constant}
then:
  displacement:
    - {relation: equal_to, tolerance: 0.05 mm, during: steady}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
    - {relation: settles_within, seconds: 4 s, tolerance: 0.2 mm}
  foundationForce:
    - {relation: follows, expression: appliedForce, tolerance: 0.02 kN, during: steady}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
    - {relation: settles_within, seconds: 4 s, to: appliedForce, tolerance: 0.05 kN}
tests:
  - id: T1
    given: {appliedForce: 2, levelingOffset: 0, damping: 8, mass: 1200, stiffness: 300}
    when: {damping: {to: 9.39}}
  - id: T2
    given: {appliedForce: -4.8, levelingOffset: 4.8, damping: 9.92, mass: 820, stiffness: 204}
    when: {damping: {to: 6.08}}
  - id: T3
    given: {appliedForce: 4.8, levelingOffset: -4.8, damping: 6.08, mass: 1580, stiffness: 396}
    when: {damping: {to: 7}}
  - id: T4
    given: {appliedForce: 4.8, levelingOffset: 4.8, damping: 7, mass: 1580, stiffness: 204}
    when: {damping: {to: 6.08}}
  - id: T5
    given: {appliedForce: 4.1, levelingOffset: 4.1, damping: 7.57, mass: 1560, stiffness: 286}
    when: {damping: {to: 9.11}}
feedback: >-
  The claims are right, but the foundation force was checked only at rest, where the damper carries nothing. Added the
  force balance at every instant (VM-203) and its 4 s settling band (VM-302), which applies because the inputs are
  constant from time 0.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-cb4587c1a228b40c
