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
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
when: {levelingOffset: {pattern: step}}
then:
  foundationForce:
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
      requirement: VM-203
      during: after_start
    - {relation: follows, expression: appliedForce, tolerance: 0.02 kN, during: steady, requirement: VM-102}
feedback: "Sound: the balance holds through a leveling step, and the load path is judged only at rest."
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-ce5329f45e37106e}
