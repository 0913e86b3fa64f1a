version: 1
id: MR016
scenario: On release from zero under at least 1 kN, higher damping lowers the peak displacement
requirements: [VM-205, VM-101]
quotes:
  VM-205: >-
    When the block is released from zero under an applied force of at least 1 kN with no leveling offset, a higher
    damping coefficient shall lower the peak displacement.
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
given: {levelingOffset: 0 mm}
when: {damping: {change: increase, pattern: constant}}
then:
  displacement:
    - {relation: compare, feature: peak, is: less, requirement: VM-205}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
feedback: "Sound: conditions and direction match VM-205, and the static deflection is checked at rest."
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-75ad3c97015b57c1}
