version: 1
id: MR009
scenario: >-
  On the nominal mount with no leveling offset, doubling the force for the whole run doubles all three outputs within
  0.5% of their peaks.
requirements: [VM-201, VM-101, VM-102, VM-203, VM-301, VM-302]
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
  VM-301: >-
    The displacement shall settle to within 0.2 mm of its final value no more than 4 s after the end of any step or ramp
    in applied force or leveling offset.
  VM-302: >-
    From 4 s after the last change of either input, the velocity shall stay within ±2 mm/s of zero and the foundation
    force within 0.05 kN of the applied force.
category: behavioural
status: draft
simulation: {stop_time: 15, step_size: 0.01}
given:
  levelingOffset: 0 mm
  appliedForce: 2 kN
  mass: 1200
  stiffness: 300
  damping: 8
when:
  appliedForce: {change: increase, pattern: constant, to: 4 kN}
then:
  displacement:
    - {relation: proportional_to, factor: 2, tolerance: 0.101 mm}
    - {relation: follows, expression: 1000 * appliedForce / 300, tolerance: 0.05 mm, during: steady}
    - {relation: settles_within, seconds: 4 s, tolerance: 0.2 mm}
  velocity:
    - {relation: proportional_to, factor: 2, tolerance: 0.79 mm/s}
    - {relation: settles_within, seconds: 4 s, to: 0, tolerance: 2 mm/s}
  foundationForce:
    - {relation: proportional_to, factor: 2, tolerance: 0.031 kN}
    - {relation: follows, expression: appliedForce, tolerance: 0.02 kN, during: steady}
    - {relation: follows, expression: (300 * displacement + 8 * velocity) / 1000, tolerance: 0.01 kN}
    - {relation: settles_within, seconds: 4 s, to: appliedForce, tolerance: 0.05 kN}
tests:
  - id: T1
assumptions:
  - The factor 2, from 2 kN to 4 kN, is a chosen test point.
  - 0.101 mm is 0.5% of the 20.1 mm peak worked out for a 4 kN step on the nominal mount.
  - 0.79 mm/s is 0.5% of the 157 mm/s peak worked out for that step.
  - 0.031 kN is 0.5% of the 6.2 kN peak worked out for that step.
feedback: >-
  The factor and the worked-out tolerances are right. Added the foundation force half of the cited VM-302 (0.05 kN from
  4 s) and the VM-301 settling deadline for displacement, both of which apply to the step at time zero.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-ff9edb145438b986
