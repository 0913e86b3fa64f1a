version: 1
id: MR016
scenario: >-
  With nominal parameters, a force step of at least 1 kN in either direction from rest gives a period of 0.407 s and an
  overshoot of 48% to 54%
requirements: [VM-206, VM-101, VM-301]
quotes:
  VM-206: >-
    With nominal mass, stiffness and damping, a step in applied force of at least 1 kN shall make the displacement
    oscillate with a period of 0.407 s ± 0.02 s and overshoot by 48% to 54% of its final change.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
  VM-301: >-
    The displacement shall settle to within 0.2 mm of its final value no more than 4 s after the end of any step or ramp
    in applied force or leveling offset.
category: performance
status: draft
simulation: {stop_time: 20, step_size: 0.01}
given:
  mass: 1200 kg
  stiffness: 300 kN/m
  damping: 8
when:
  appliedForce: {pattern: step, at_least: 1 kN, at: 6 s}
then:
  displacement:
    - {relation: feature_bounded, feature: period, min: 0.387, max: 0.427}
    - {relation: feature_bounded, feature: overshoot_ratio, min: 48%, max: 54%}
    - {relation: settles_within, seconds: 4 s, tolerance: 0.2 mm}
    - {relation: follows, expression: 1000 * appliedForce / 300 + levelingOffset, tolerance: 0.05 mm, during: steady}
tests:
  - id: T1
    given: {appliedForce: 2, levelingOffset: 0}
    when: {appliedForce: {to: 4.1}}
  - id: T2
    given: {appliedForce: 4.8, levelingOffset: 4.8}
    when: {appliedForce: {to: -4.8}}
  - id: T3
    given: {appliedForce: -4.8, levelingOffset: -4.8}
    when: {appliedForce: {to: -2.9}}
  - id: T4
    given: {appliedForce: -2.9, levelingOffset: 4.8}
    when: {appliedForce: {to: -4.8}}
  - id: T5
    given: {appliedForce: 3.2, levelingOffset: 4.3}
    when: {appliedForce: {to: 4.7}}
assumptions:
  - The period limits of 0.387 s and 0.427 s are 0.407 s ± 0.02 s.
  - The step is made at 6 s, when the block counts as being at rest.
feedback: >-
  Wrote the period limits as bare numbers in seconds (0.387 and 0.427), which mends both reported problems. The rest
  agrees with VM-206, VM-101 and VM-301 and is unchanged.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-2407568fb38a2306
