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
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
when: {damping: {pattern: constant}}
then:
  displacement:
    - {relation: equal_to, tolerance: 0.05 mm, during: steady, requirement: VM-106}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
feedback: "Sound: damping is changed both ways and judged at rest with the stated 0.05 mm."
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-cb5c60f66f89753b}
