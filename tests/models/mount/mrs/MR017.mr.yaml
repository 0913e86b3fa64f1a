version: 1
id: MR017
scenario: >-
  Within 4 s of a force step the displacement settles and the block stands still, with the force balance kept throughout
requirements: [VM-301, VM-302, VM-203, VM-101, VM-102]
quotes:
  VM-301: >-
    The displacement shall settle to within 0.2 mm of its final value no more than 4 s after the end of any step or ramp
    in applied force or leveling offset.
  VM-302: >-
    From 4 s after the last change of either input, the velocity shall stay within ±2 mm/s of zero and the foundation
    force within 0.05 kN of the applied force.
  VM-203: >-
    At every instant the foundation force in kN shall be (spring stiffness × (displacement - leveling offset) + damping
    coefficient × velocity) / 1000, within 0.01 kN.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
  VM-102: At rest, the foundation force shall equal the applied force within 0.02 kN.
category: performance
status: draft
simulation: {stop_time: 15, step_size: 0.01}
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
when:
  appliedForce: {pattern: step}
then:
  displacement:
    - {relation: settles_within, seconds: 4 s, tolerance: 0.2 mm}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
  velocity: {relation: settles_within, seconds: 4 s, to: 0, tolerance: 2 mm/s}
  foundationForce:
    - {relation: settles_within, seconds: 4 s, to: appliedForce, tolerance: 0.05 kN}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
    - {relation: follows, expression: appliedForce, tolerance: 0.02 kN, during: steady}
tests:
  - id: T1
    given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}
    when: {appliedForce: {to: 4.3, at: 3.71}}
  - id: T2
    given: {appliedForce: 4.8, levelingOffset: -4.8, mass: 1580, stiffness: 204, damping: 9.92}
    when: {appliedForce: {to: -4.8, at: 3.73}}
  - id: T3
    given: {appliedForce: -4.8, levelingOffset: 4.8, mass: 820, stiffness: 396, damping: 6.08}
    when: {appliedForce: {to: -2.5, at: 2.64}}
  - id: T4
    given: {appliedForce: -2.5, levelingOffset: -4.8, mass: 820, stiffness: 204, damping: 6.08}
    when: {appliedForce: {to: -4.8, at: 2.96}}
  - id: T5
    given: {appliedForce: -1.7, levelingOffset: 0.1, mass: 900, stiffness: 357, damping: 8.49}
    when: {appliedForce: {to: -4.4, at: 3.4}}
feedback: >-
  Sound: the deadlines, tolerances and formulas are the document's and hold for a force step over all parameter ranges.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-732253ec86fc6dee
