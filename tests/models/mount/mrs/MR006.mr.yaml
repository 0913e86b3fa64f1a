version: 1
id: MR006
scenario: >-
  With no leveling offset, scaling the force by a positive or negative factor for the whole run scales all three outputs
  by that factor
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
assume: [abs(appliedForce) >= 1]
given: {levelingOffset: 0 mm}
when: {appliedForce: {pattern: constant, to: 2.5 kN}}
then:
  displacement:
    - {relation: proportional_to, tolerance: 0.1 mm, requirement: VM-201}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
  velocity:
    - {relation: proportional_to, tolerance: 0.72 mm/s, requirement: VM-201}
    - {relation: settles_within, seconds: 4 s, to: 0, tolerance: 2 mm/s, requirement: VM-302}
  foundationForce:
    - {relation: proportional_to, tolerance: 0.021 kN, requirement: VM-201}
    - {relation: follows, expression: appliedForce, tolerance: 0.02 kN, during: steady, requirement: VM-102}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
      requirement: VM-203
      during: after_start
assumptions:
  - The force's magnitude is kept at 1 kN or more so that the ratio is defined.
  - >-
    The follow-up force of 2.5 kN is chosen so that its peaks can be worked out and the seed can be scaled up, down or
    in sign.
  - >-
    The displacement tolerance of 0.1 mm is 0.5% of the largest peak worked out for that force over the parameter ranges
    (about 19.8 mm), rounded up.
  - >-
    The velocity tolerance of 0.72 mm/s is 0.5% of the largest peak worked out for that force over the parameter ranges
    (about 143 mm/s), rounded up.
  - >-
    The foundation force tolerance of 0.021 kN is 0.5% of the largest peak worked out for that force over the parameter
    ranges (about 4.05 kN), rounded up.
feedback: >-
  The tolerances came from the smallest peaks at 1 kN, so at larger forces they were several times tighter than VM-201's
  0.5% of the peak and could fail a conforming model. The follow-up force is now 2.5 kN, so that its peaks are known,
  and each tolerance is 0.5% of the largest such peak over the parameter ranges. This replaces the flagged 0.0075 kN,
  and each number has its own assumption. The seed force may now have either sign, so the negative factors that VM-201
  names are tested too.
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-2a4a0dda4706c7b5}
