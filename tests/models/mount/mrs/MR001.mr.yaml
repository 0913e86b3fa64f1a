version: 1
id: MR001
scenario: A higher applied force raises the final displacement and foundation force, each to its static value
requirements: [VM-103, VM-101, VM-102, VM-203, VM-301]
quotes:
  VM-103: Increasing the applied force shall increase both the final displacement and the final foundation force.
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
when: {appliedForce: {change: increase}}
then:
  displacement:
    - {relation: eventually_increases, requirement: VM-103}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
    - {relation: settles_within, seconds: 4 s, tolerance: 0.2 mm, requirement: VM-301}
  foundationForce:
    - {relation: eventually_increases, requirement: VM-103}
    - {relation: follows, expression: appliedForce, tolerance: 0.02 kN, during: steady, requirement: VM-102}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
      requirement: VM-203
      during: after_start
feedback: >-
  Sound: directions, formulas, tolerances and the 4 s deadline are the document's, and the at-rest claims are kept to
  the steady window.
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-4eece871d34222dc}
