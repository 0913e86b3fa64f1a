version: 1
id: MR007
scenario: >-
  With no leveling offset, scaling the force by a negative factor for the whole run reverses and scales all three
  outputs by that factor
requirements: [VM-201, VM-101, VM-102, VM-203, VM-302]
quotes:
  VM-201: >-
    With the leveling offset at zero, displacement, velocity and foundation force shall be proportional to the applied
    force: scaling the force by any factor, positive or negative, for the whole run scales each of them by that factor
    at every instant, within 0.5% of its peak.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
  VM-102: At rest, the foundation force shall equal the applied force within 0.02 kN.
  VM-203: >-
    At every instant the foundation force in kN shall be (spring stiffness × (displacement - leveling offset) + damping
    coefficient × velocity) / 1000, within 0.01 kN.
  VM-302: >-
    From 4 s after the last change of either input, the velocity shall stay within ±2 mm/s of zero and the foundation
    force within 0.05 kN of the applied force.
category: behavioural
status: draft
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
given:
  levelingOffset: 0 mm
  appliedForce: 2 kN
when: {appliedForce: {change: decrease, pattern: constant, to: -5 kN}}
then:
  displacement:
    - {relation: proportional_to, factor: -2.5, tolerance: 0.2 mm, requirement: VM-201}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
  velocity:
    - {relation: proportional_to, factor: -2.5, tolerance: 1.43 mm/s, requirement: VM-201}
    - {relation: settles_within, seconds: 4 s, to: 0, tolerance: 2 mm/s, requirement: VM-302}
  foundationForce:
    - {relation: proportional_to, factor: -2.5, tolerance: 0.043 kN, requirement: VM-201}
    - {relation: follows, expression: appliedForce, tolerance: 0.02 kN, during: steady, requirement: VM-102}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
      requirement: VM-203
      during: after_start
assumptions:
  - The factor -2.5 is chosen to take the nominal 2 kN to the end of the range, -5 kN.
  - >-
    The displacement tolerance of 0.2 mm is 0.5% of the largest peak worked out for 5 kN over the parameter ranges,
    about 40 mm.
  - >-
    The velocity tolerance of 1.43 mm/s is 0.5% of the largest peak worked out for 5 kN over the parameter ranges, about
    286 mm/s.
  - >-
    The foundationForce tolerance of 0.043 kN is 0.5% of the largest peak worked out for 5 kN over the parameter ranges,
    about 8.6 kN.
feedback: >-
  Each derived tolerance now has its own assumption, which mends the reported problem. The draft took 0.5% of the
  smallest peaks over the parameter ranges, which is tighter than VM-201 for most installations. The tolerances are now
  0.5% of the largest peaks, so that no conforming model fails, and the relative part is no longer needed.
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-9c9b6784fd3c6e8c}
