version: 1
id: MR003
scenario: >-
  A larger leveling offset gives a larger displacement at rest and has no lasting effect on the foundation force.
requirements: [VM-104, VM-101, VM-102, VM-203, VM-301, VM-302]
quotes:
  VM-104: >-
    A larger leveling offset shall give a larger displacement at rest. It shall have no lasting effect on the foundation
    force (less than 0.02 kN).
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
simulation: {stop_time: 15, step_size: 0.01}
ranges:
  levelingOffset: [-5 mm, 5 mm]
  mass: [800, 1600]
  stiffness: [200, 400]
  damping: [6, 10]
when:
  levelingOffset: {change: increase}
then:
  displacement:
    - eventually_increases
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
    - {relation: settles_within, seconds: 4 s, tolerance: 0.2 mm}
  foundationForce:
    - {relation: equal_to, tolerance: 0.02 kN, during: steady}
    - {relation: follows, expression: appliedForce, tolerance: 0.02 kN, during: steady}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
    - {relation: settles_within, seconds: 4 s, to: appliedForce, tolerance: 0.05 kN}
tests:
  - id: T1
    given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}
    when: {levelingOffset: {pattern: step, to: 3.5, at: 2.61}}
  - id: T2
    given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 1580, stiffness: 204, damping: 9.92}
    when: {levelingOffset: {pattern: step, to: 4.8, at: 3.45}}
  - id: T3
    given: {appliedForce: 4.8, levelingOffset: -4.8, mass: 820, stiffness: 396, damping: 6.08}
    when: {levelingOffset: {pattern: step, to: -2.5, at: 2.97}}
  - id: T4
    given: {appliedForce: 4.8, levelingOffset: 2.5, mass: 820, stiffness: 204, damping: 6.08}
    when: {levelingOffset: {pattern: step, to: 4.8, at: 2.91}}
  - id: T5
    given: {appliedForce: -2, levelingOffset: -2, mass: 1010, stiffness: 350, damping: 6.44}
    when: {levelingOffset: {pattern: step, to: 0.9, at: 2.97}}
feedback: "Sound: tests both parts of VM-104, with the tightest claims for both outputs."
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-8fb7daa5e0174482
