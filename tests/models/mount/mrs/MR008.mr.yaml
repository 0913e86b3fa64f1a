version: 1
id: MR008
scenario: >-
  With no leveling offset, scaling the force for the whole run by a positive or negative factor scales all three outputs
  by that factor at every instant, for any installation.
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
simulation: {stop_time: 30, step_size: 0.01}
ranges:
  mass: [800, 1600]
  stiffness: [200, 400]
  damping: [6, 10]
given:
  levelingOffset: 0 mm
  appliedForce: 2 kN
when:
  appliedForce: {pattern: constant}
then:
  displacement:
    - {relation: proportional_to, tolerance: 0.2 mm}
    - relation: follows
      expression: 1000 * appliedForce / stiffness + levelingOffset
      tolerance: 0.05 mm
      during: steady
    - {relation: settles_within, seconds: 4 s, tolerance: 0.2 mm}
  velocity:
    - {relation: proportional_to, tolerance: 1.43 mm/s}
    - {relation: settles_within, seconds: 4 s, to: 0, tolerance: 2 mm/s}
  foundationForce:
    - {relation: proportional_to, tolerance: 0.043 kN}
    - {relation: follows, expression: appliedForce, tolerance: 0.02 kN, during: steady}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
    - {relation: settles_within, seconds: 4 s, to: appliedForce, tolerance: 0.05 kN}
tests:
  - id: T1
    given: {mass: 1200, stiffness: 300, damping: 8}
    when: {appliedForce: {to: 4.3}}
  - id: T2
    given: {mass: 820, stiffness: 204, damping: 9.92}
    when: {appliedForce: {to: -4.8}}
  - id: T3
    given: {mass: 1580, stiffness: 396, damping: 6.08}
    when: {appliedForce: {to: 3.6}}
  - id: T4
    given: {mass: 1580, stiffness: 204, damping: 6.08}
    when: {appliedForce: {to: -4.8}}
  - id: T5
    given: {mass: 1480, stiffness: 332, damping: 6.1}
    when: {appliedForce: {to: 3.8}}
assumptions:
  - The seed uses the nominal 2 kN so that the scale factor is always defined.
  - 0.2 mm is 0.5% of 39.7 mm, the largest displacement peak worked out for a 5 kN step over the parameter ranges.
  - 1.43 mm/s is 0.5% of 286 mm/s, the largest velocity peak worked out for a 5 kN step over the parameter ranges.
  - 0.043 kN is 0.5% of 8.5 kN, the largest foundation force peak worked out for a 5 kN step over the parameter ranges.
feedback: >-
  VM-302 was cited but tested only for velocity. Added its foundation force band (0.05 kN from 4 s) and the VM-301
  settling deadline for displacement. The worked-out peaks are right; the worst-case tolerances avoid false alarms, and
  drafts 2 and 3 test the exact 0.5%.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-c849043bbdaee7ca
