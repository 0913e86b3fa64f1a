version: 1
id: MR027
scenario: >-
  An offset step up of 2 mm or more raises the displacement by 1 mm within 0.15 s, and it settles at its static value.
requirements: [VM-305, VM-101, VM-301, VM-306]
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
  VM-306: >-
    Even at resonance, the displacement shall stay within ±140 mm, the velocity within ±1800 mm/s and the foundation
    force within ±45 kN.
category: performance
status: draft
simulation: {stop_time: 30, step_size: 0.01}
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200, 400]
  damping: [6, 10]
  levelingOffset: [-5 mm, 5 mm]
when:
  levelingOffset: {change: increase, pattern: step, at_least: 2 mm, at: 6 s}
then:
  displacement:
    - {relation: responds_within, seconds: 0.15 s, by: 1 mm, direction: up}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
    - {relation: settles_within, seconds: 4 s, tolerance: 0.2 mm}
    - {relation: bounded, min: -140 mm, max: 140 mm}
tests:
  - id: T1
    given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}
    when: {levelingOffset: {to: 3.7}}
  - id: T2
    given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 820, stiffness: 204, damping: 9.92}
    when: {levelingOffset: {to: 4.8}}
  - id: T3
    given: {appliedForce: 4.8, levelingOffset: -4.8, mass: 1580, stiffness: 396, damping: 6.08}
    when: {levelingOffset: {to: -2}}
  - id: T4
    given: {appliedForce: 4.8, levelingOffset: 2, mass: 1580, stiffness: 204, damping: 6.08}
    when: {levelingOffset: {to: 4.8}}
  - id: T5
    given: {appliedForce: -3.6, levelingOffset: -2.9, mass: 1460, stiffness: 281, damping: 7.35}
    when: {levelingOffset: {to: 0.8}}
feedback: >-
  Sound. It tests the increasing direction of VM-305 from rest, with the stated static deflection, decay and envelope.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-6238ef780395f72d
