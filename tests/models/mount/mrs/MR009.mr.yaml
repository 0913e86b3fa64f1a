version: 1
id: MR009
scenario: >-
  After the leveling offset is lowered, the block comes to rest at the static deflection and the foundation force
  returns to the applied force
requirements: [VM-101, VM-102, VM-301, VM-302]
quotes:
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
  VM-102: At rest, the foundation force shall equal the applied force within 0.02 kN.
  VM-301: >-
    The displacement shall settle to within 0.2 mm of its final value no more than 4 s after the end of any step or ramp
    in applied force or leveling offset.
  VM-302: >-
    From 4 s after the last change of either input, the velocity shall stay within ±2 mm/s of zero and the foundation
    force within 0.05 kN of the applied force.
category: performance
status: draft
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
when: {levelingOffset: {change: decrease}}
then:
  displacement:
    - relation: settles_within
      seconds: 6 s
      to: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      requirement: VM-101
    - {relation: settles_within, seconds: 4 s, tolerance: 0.2 mm, requirement: VM-301}
  foundationForce:
    - {relation: settles_within, seconds: 6 s, to: appliedForce, tolerance: 0.02 kN, requirement: VM-102}
    - {relation: settles_within, seconds: 4 s, to: appliedForce, tolerance: 0.05 kN, requirement: VM-302}
feedback: "Sound: the document states the same rest values and deadlines for a change in leveling offset."
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-60532a5974e8d3fe}
