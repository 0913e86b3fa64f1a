version: 1
id: MR024
scenario: >-
  A step increase in force of 2 kN or more raises the displacement by 4 mm and the foundation force by 1.5 kN within
  0.15 s, and the velocity by 40 mm/s within 0.1 s, all within the envelope
requirements: [VM-303, VM-304, VM-306, VM-101, VM-203, VM-302]
quotes:
  VM-303: >-
    Within 0.15 s of a step increase in applied force of 2 kN or more, the displacement shall rise by at least 4 mm and
    the foundation force by at least 1.5 kN.
  VM-304: >-
    A step increase in applied force of 2 kN or more shall briefly raise the velocity by at least 40 mm/s within 0.1 s.
  VM-306: >-
    Even at resonance, the displacement shall stay within ±140 mm, the velocity within ±1800 mm/s and the foundation
    force within ±45 kN.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
  VM-203: >-
    At every instant the foundation force in kN shall be (spring stiffness × (displacement - leveling offset) + damping
    coefficient × velocity) / 1000, within 0.01 kN.
  VM-302: >-
    From 4 s after the last change of either input, the velocity shall stay within ±2 mm/s of zero and the foundation
    force within 0.05 kN of the applied force.
category: performance
status: draft
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
when: {appliedForce: {change: increase, pattern: step, at_least: 2 kN, at: 6 s}}
then:
  displacement:
    - {relation: responds_within, seconds: 0.15 s, by: 4 mm, direction: up, requirement: VM-303}
    - {relation: bounded, min: -140 mm, max: 140 mm, requirement: VM-306, during: after_start}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
  foundationForce:
    - {relation: responds_within, seconds: 0.15 s, by: 1.5 kN, direction: up, requirement: VM-303}
    - {relation: bounded, min: -45 kN, max: 45 kN, requirement: VM-306, during: after_start}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
      requirement: VM-203
      during: after_start
  velocity:
    - {relation: responds_within, seconds: 0.1 s, by: 40 mm/s, direction: up, requirement: VM-304}
    - {relation: bounded, min: -1800 mm/s, max: 1800 mm/s, requirement: VM-306, during: after_start}
    - {relation: settles_within, seconds: 4 s, to: 0, tolerance: 2 mm/s, requirement: VM-302}
assumptions:
  - The step is made at 6 s, when the block first counts as at rest after the start.
feedback: >-
  Sound: the step of at least 2 kN is made at rest, and the thresholds, deadlines and added claims match the document.
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-ba3d2da3bfa857c7}
