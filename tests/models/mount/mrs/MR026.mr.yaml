version: 1
id: MR026
scenario: >-
  A force step up of 2 kN or more raises the velocity by 40 mm/s within 0.1 s, and the block stands still again after 4
  s.
requirements: [VM-304, VM-302, VM-306]
quotes:
  VM-304: >-
    A step increase in applied force of 2 kN or more shall briefly raise the velocity by at least 40 mm/s within 0.1 s.
  VM-302: >-
    From 4 s after the last change of either input, the velocity shall stay within ±2 mm/s of zero and the foundation
    force within 0.05 kN of the applied force.
  VM-306: >-
    Even at resonance, the displacement shall stay within ±140 mm, the velocity within ±1800 mm/s and the foundation
    force within ±45 kN.
category: performance
status: draft
simulation: {stop_time: 20, step_size: 0.01}
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200, 400]
  damping: [6, 10]
  levelingOffset: [-5 mm, 5 mm]
when:
  appliedForce: {change: increase, pattern: step, at_least: 2 kN, at: 6 s}
then:
  velocity:
    - {relation: responds_within, seconds: 0.1 s, by: 40 mm/s, direction: up}
    - {relation: settles_within, seconds: 4 s, to: 0, tolerance: 2 mm/s}
    - {relation: bounded, min: -1800 mm/s, max: 1800 mm/s}
tests:
  - id: T1
    given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}
    when: {appliedForce: {to: 4.5}}
  - id: T2
    given: {appliedForce: -4.8, levelingOffset: 4.8, mass: 820, stiffness: 396, damping: 6.08}
    when: {appliedForce: {to: 4.8}}
  - id: T3
    given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 1580, stiffness: 204, damping: 9.92}
    when: {appliedForce: {to: -2}}
  - id: T4
    given: {appliedForce: 2, levelingOffset: 4.8, mass: 1580, stiffness: 396, damping: 9.92}
    when: {appliedForce: {to: 4.8}}
  - id: T5
    given: {appliedForce: -2, levelingOffset: -0.5, mass: 1270, stiffness: 247, damping: 7.15}
    when: {appliedForce: {to: 3.3}}
feedback: >-
  Sound. The step is applied at rest, the 40 mm/s rise within 0.1 s is treated as transient, and standstill and envelope
  match VM-302 and VM-306.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-68ed0dc0cf256008
