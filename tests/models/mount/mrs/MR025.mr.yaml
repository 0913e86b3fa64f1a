version: 1
id: MR025
scenario: >-
  A force step up of 2 kN or more raises the displacement by 4 mm and the foundation force by 1.5 kN within 0.15 s, and
  both settle at their static values.
requirements: [VM-303, VM-101, VM-102, VM-203, VM-301, VM-302, VM-306]
quotes:
  VM-303: >-
    Within 0.15 s of a step increase in applied force of 2 kN or more, the displacement shall rise by at least 4 mm and
    the foundation force by at least 1.5 kN.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
  VM-102: At rest, the foundation force shall equal the applied force within 0.02 kN.
  VM-203: >-
    At every instant the foundation force in kN shall be (spring stiffness × (displacement - leveling offset) + damping
    coefficient × velocity) / 1000, within 0.01 kN.
  VM-301: >-
    The displacement shall settle to within 0.2 mm of its final value no more than 4 s after the end of any step or ramp
    in applied force or leveling offset.
  VM-302: >-
    From 4 s after the last change of either input, the velocity shall stay within ±2 mm/s of zero and the foundation
    force within 0.05 kN of the applied force.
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
  appliedForce: {change: increase, pattern: step, at_least: 2 kN, at: 6 s}
then:
  displacement:
    - {relation: responds_within, seconds: 0.15 s, by: 4 mm, direction: up}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
    - {relation: settles_within, seconds: 4 s, tolerance: 0.2 mm}
    - {relation: bounded, min: -140 mm, max: 140 mm}
  foundationForce:
    - {relation: responds_within, seconds: 0.15 s, by: 1.5 kN, direction: up}
    - {relation: follows, expression: appliedForce, tolerance: 0.02 kN, during: steady}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
    - {relation: settles_within, seconds: 4 s, to: appliedForce, tolerance: 0.05 kN}
    - {relation: bounded, min: -45 kN, max: 45 kN}
tests:
  - id: T1
    given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}
    when: {appliedForce: {to: 4.5}}
  - id: T2
    given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 820, stiffness: 204, damping: 9.92}
    when: {appliedForce: {to: 4.8}}
  - id: T3
    given: {appliedForce: -4.8, levelingOffset: 4.8, mass: 1580, stiffness: 396, damping: 6.08}
    when: {appliedForce: {to: -2}}
  - id: T4
    given: {appliedForce: 2, levelingOffset: -4.8, mass: 1580, stiffness: 204, damping: 6.08}
    when: {appliedForce: {to: 4.8}}
  - id: T5
    given: {appliedForce: 2.6, levelingOffset: -2.7, mass: 1370, stiffness: 365, damping: 6.48}
    when: {appliedForce: {to: 4.8}}
feedback: >-
  Sound. The step of at least 2 kN is applied at rest (6 s); thresholds, deadlines and tolerances are the document's,
  and the static claims are kept to the steady window.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-2c7fba7ef044815d
