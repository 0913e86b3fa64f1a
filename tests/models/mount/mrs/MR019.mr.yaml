version: 1
id: MR019
scenario: >-
  Within 4 s of the end of a force ramp the displacement settles, the block stands still and the foundation carries the
  applied force
requirements: [VM-301, VM-302, VM-101, VM-102, VM-203]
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
  VM-102: At rest, the foundation force shall equal the applied force within 0.02 kN.
  VM-203: >-
    At every instant the foundation force in kN shall be (spring stiffness × (displacement - leveling offset) + damping
    coefficient × velocity) / 1000, within 0.01 kN.
category: performance
status: draft
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
when: {appliedForce: {pattern: ramp}}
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
    - {relation: follows, expression: appliedForce, tolerance: 0.02 kN, during: steady, requirement: VM-102}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
      requirement: VM-203
      during: after_start
feedback: >-
  The claims were right. Added the load path at rest (VM-102), whose 0.02 kN is tighter than the 0.05 kN of VM-302 and
  is not implied by the other claims.
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-c955ec62e8dd35c7}
