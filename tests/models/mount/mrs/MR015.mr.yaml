version: 1
id: MR015
scenario: On release from zero under at least 1 kN, a higher stiffness shortens the period of the displacement
requirements: [VM-204, VM-101]
quotes:
  VM-204: >-
    When the block is released from zero under an applied force of at least 1 kN with no leveling offset, a greater
    supported mass shall lengthen the period of the displacement's oscillation, and a higher spring stiffness shall
    shorten it.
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
when: {stiffness: {change: increase, pattern: constant, at_least: 60 kN/m}}
then:
  displacement:
    - {relation: compare, feature: period, is: less, requirement: VM-204}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
assumptions:
  - >-
    The stiffness rises by at least 60 kN/m, so that the period changes by more than one sample at 100 samples per
    second.
feedback: >-
  Sound: the release conditions of VM-204 are kept, and the smallest stiffness change is declared and resolves the
  period.
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-5045bd1a67ef22dd}
