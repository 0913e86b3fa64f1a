version: 1
id: MR025
scenario: >-
  A step increase in leveling offset of 2 mm or more raises the displacement by 1 mm within 0.15 s, and it settles at
  the static deflection
requirements: [VM-305, VM-101, VM-301]
quotes:
  VM-305: >-
    A step of at least 2 mm in the leveling offset shall change the displacement by 1 mm or more in the same direction
    within 0.15 s.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
  VM-301: >-
    The displacement shall settle to within 0.2 mm of its final value no more than 4 s after the end of any step or ramp
    in applied force or leveling offset.
category: performance
status: draft
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
when: {levelingOffset: {change: increase, pattern: step, at_least: 2 mm, at: 6 s}}
then:
  displacement:
    - {relation: responds_within, seconds: 0.15 s, by: 1 mm, direction: up, requirement: VM-305}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
    - {relation: settles_within, seconds: 4 s, tolerance: 0.2 mm, requirement: VM-301}
assumptions:
  - The step is made at 6 s, when the block first counts as at rest after the start.
feedback: "Sound: tests the increase in VM-305 from rest, with the stated static deflection and settling band."
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-d05052b1b747e819}
