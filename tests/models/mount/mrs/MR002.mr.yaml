version: 1
id: MR002
scenario: >-
  After the applied force is lowered, the block rests at the static deflection and the foundation carries the applied
  force.
requirements: [VM-101, VM-102, VM-203, VM-301, VM-302]
quotes:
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
  appliedForce: {change: decrease}
then:
  displacement:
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
    given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}
    when: {appliedForce: {pattern: step, to: -2.7, at: 7.3}}
  - id: T2
    given: {appliedForce: 4.8, levelingOffset: -4.8, mass: 1580, stiffness: 396, damping: 6.08}
    when: {appliedForce: {pattern: step, to: -4.8, at: 7.5}}
  - id: T3
    given: {appliedForce: 4.8, levelingOffset: 4.8, mass: 820, stiffness: 204, damping: 9.92}
    when: {appliedForce: {pattern: step, to: 2.5, at: 5.1}}
  - id: T4
    given: {appliedForce: -2.5, levelingOffset: -4.8, mass: 820, stiffness: 396, damping: 9.92}
    when: {appliedForce: {pattern: step, to: -4.8, at: 6.8}}
  - id: T5
    given: {appliedForce: -0.5, levelingOffset: -1.9, mass: 1580, stiffness: 266, damping: 7.54}
    when: {appliedForce: {pattern: step, to: -3.8, at: 6.6}}
feedback: "Sound: the static values, force balance and settling apply to a force decrease as stated."
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-79ecd54cdf31fd8c
