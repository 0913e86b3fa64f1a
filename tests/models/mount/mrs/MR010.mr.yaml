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
simulation: {stop_time: 15, step_size: 0.01}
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
tests:
  - id: T1
    given: {mass: 1200, stiffness: 300, damping: 8}
    when: {appliedForce: {to: 3.5, at: 3.45}, levelingOffset: {to: 3.5, at: 3.45}}
  - id: T2
    given: {mass: 820, stiffness: 396, damping: 6.08}
    when: {appliedForce: {to: -4.8, at: 3.13}, levelingOffset: {to: -4.8, at: 3.13}}
  - id: T3
    given: {mass: 1580, stiffness: 204, damping: 9.92}
    when: {appliedForce: {to: 1.8, at: 2.93}, levelingOffset: {to: 1.8, at: 2.93}}
  - id: T4
    given: {mass: 1580, stiffness: 396, damping: 9.92}
    when: {appliedForce: {to: -4.8, at: 2.49}, levelingOffset: {to: -4.8, at: 2.49}}
  - id: T5
    given: {mass: 1370, stiffness: 270, damping: 8.36}
    when: {appliedForce: {to: 3.6, at: 2.72}, levelingOffset: {to: 2.2, at: 2.72}}
feedback: "Sound: the zero seed isolates each input's effect, and both 0.05 mm tolerances are the document's."
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-230f11233cb0e734
