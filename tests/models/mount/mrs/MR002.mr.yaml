version: 1
id: MR002
scenario: A larger leveling offset gives a larger displacement at rest and has no lasting effect on the foundation force
requirements: [VM-104, VM-101, VM-102, VM-203, VM-301]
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
category: behavioural
status: draft
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
when: {levelingOffset: {change: increase}}
then:
  displacement:
    - {relation: eventually_increases, requirement: VM-104}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
    - {relation: settles_within, seconds: 4 s, tolerance: 0.2 mm, requirement: VM-301}
  foundationForce:
    - {relation: equal_to, tolerance: 0.02 kN, during: steady, requirement: VM-104}
    - {relation: follows, expression: appliedForce, tolerance: 0.02 kN, during: steady, requirement: VM-102}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
      requirement: VM-203
      during: after_start
feedback: "Sound: both parts of VM-104 are tested at rest, with the document's formulas and tolerances."
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-708ad00684ec7541}
