version: 1
id: MR010
scenario: A force and a leveling offset applied together displace the block by the sum of what each causes alone
requirements: [VM-202, VM-101]
quotes:
  VM-202: >-
    The displacement caused by an applied force and a leveling offset together shall be the sum of the displacements
    that each causes alone, within 0.05 mm.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
category: behavioural
status: draft
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
given:
  appliedForce: 0 kN
  levelingOffset: 0 mm
when:
  appliedForce: {pattern: step}
  levelingOffset: {pattern: step}
then:
  displacement:
    - {relation: superposition, tolerance: 0.05 mm, requirement: VM-202}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
feedback: "Sound: the zero seed isolates each input's effect, and both 0.05 mm tolerances are the document's."
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-d8ce5225d8e99d94}
