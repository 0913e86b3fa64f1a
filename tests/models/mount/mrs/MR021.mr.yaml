version: 1
id: MR021
scenario: >-
  Within 4 s of the end of a leveling ramp the displacement settles, the block stands still and the foundation force
  returns to the applied force
requirements: [VM-301, VM-302, VM-101, VM-203]
quotes:
  VM-301: >-
    The displacement shall settle to within 0.2 mm of its final value no more than 4 s after the end of any step or ramp
    in applied force or leveling offset.
  VM-302: >-
    From 4 s after the last change of either input, the velocity shall stay within ±2 mm/s of zero and the foundation
    force within 0.05 kN of the applied force.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
  VM-203: >-
    At every instant the foundation force in kN shall be (spring stiffness × (displacement - leveling offset) + damping
    coefficient × velocity) / 1000, within 0.01 kN.
category: performance
status: draft
simulation: {stop_time: 30, step_size: 0.01}
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
when:
  levelingOffset: {pattern: ramp}
then:
  displacement:
    - {relation: settles_within, seconds: 4 s, tolerance: 0.2 mm, requirement: VM-301}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
  velocity: {relation: settles_within, seconds: 4 s, to: 0, tolerance: 2 mm/s, requirement: VM-302}
  foundationForce:
    - {relation: settles_within, seconds: 4 s, to: appliedForce, tolerance: 0.05 kN, requirement: VM-302}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
      requirement: VM-203
tests:
  - id: T1
    given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}
    when: {levelingOffset: {to: 3.5, at: 6.2, over: 2.1}}
  - id: T2
    given: {appliedForce: -4.8, levelingOffset: 4.8, mass: 1580, stiffness: 204, damping: 6.08}
    when: {levelingOffset: {to: -4.8, at: 6.1, over: 1.8}}
  - id: T3
    given: {appliedForce: 4.8, levelingOffset: -4.8, mass: 820, stiffness: 396, damping: 9.92}
    when: {levelingOffset: {to: -2.5, at: 5.9, over: 1.3}}
  - id: T4
    given: {appliedForce: 4.8, levelingOffset: -2.5, mass: 820, stiffness: 204, damping: 9.92}
    when: {levelingOffset: {to: -4.8, at: 5.9, over: 1.9}}
  - id: T5
    given: {appliedForce: 1.2, levelingOffset: 2.6, mass: 990, stiffness: 280, damping: 6.22}
    when: {levelingOffset: {to: 4.5, at: 7.3, over: 1.7}}
feedback: >-
  Sound: VM-301 and VM-302 cover ramps, the deadline counts from the ramp's end, and the formulas and tolerances are the
  document's.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-5108c8e20e9e3a22
