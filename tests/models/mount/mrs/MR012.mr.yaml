version: 1
id: MR012
scenario: Through a leveling step the foundation force equals the spring force plus the damper force at every instant
requirements: [VM-203, VM-102]
quotes:
  VM-203: >-
    At every instant the foundation force in kN shall be (spring stiffness × (displacement - leveling offset) + damping
    coefficient × velocity) / 1000, within 0.01 kN.
  VM-102: At rest, the foundation force shall equal the applied force within 0.02 kN.
category: behavioural
status: draft
simulation: {stop_time: 15, step_size: 0.01}
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
when:
  levelingOffset: {pattern: step}
then:
  foundationForce:
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
      requirement: VM-203
    - {relation: follows, expression: appliedForce, tolerance: 0.02 kN, during: steady, requirement: VM-102}
tests:
  - id: T1
    given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}
    when: {levelingOffset: {to: 3.5, at: 2.5}}
  - id: T2
    given: {appliedForce: 4.8, levelingOffset: 4.8, mass: 1580, stiffness: 396, damping: 9.92}
    when: {levelingOffset: {to: -4.8, at: 3.07}}
  - id: T3
    given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 820, stiffness: 204, damping: 6.08}
    when: {levelingOffset: {to: -2.5, at: 2.76}}
  - id: T4
    given: {appliedForce: -4.8, levelingOffset: -2.5, mass: 820, stiffness: 396, damping: 6.08}
    when: {levelingOffset: {to: -4.8, at: 3.06}}
  - id: T5
    given: {appliedForce: -3.2, levelingOffset: -1.6, mass: 1550, stiffness: 311, damping: 9.44}
    when: {levelingOffset: {to: 1.4, at: 2.61}}
feedback: "Sound: the balance holds through a leveling step, and the load path is judged only at rest."
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-51dd466c7c469883
