version: 1
id: MR003
scenario: Under a force of 1 kN or more, stiffer springs reduce the displacement at rest, to the static deflection
requirements: [VM-105, VM-101]
quotes:
  VM-105: For an applied force of 1 kN or more, a higher spring stiffness shall reduce the displacement at rest.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
category: behavioural
status: draft
ranges:
  appliedForce: [1 kN, null]
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
when: {stiffness: {change: increase}}
then:
  displacement:
    - {relation: eventually_decreases, requirement: VM-105}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
feedback: "Sound: the 1 kN condition is kept, and the static deflection holds in both runs."
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-5f3731acd83c0ec6}
