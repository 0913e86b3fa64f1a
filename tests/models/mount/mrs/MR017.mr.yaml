version: 1
id: MR017
scenario: >-
  With the nominal mount at rest, a force step of at least 1 kN either way gives a period of 0.407 s and an overshoot of
  48% to 54%
requirements: [VM-206, VM-101]
quotes:
  VM-206: >-
    With nominal mass, stiffness and damping, a step in applied force of at least 1 kN shall make the displacement
    oscillate with a period of 0.407 s ± 0.02 s and overshoot by 48% to 54% of its final change.
  VM-101: >-
    At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
    mm.
category: performance
status: draft
when: {appliedForce: {pattern: step, at_least: 1 kN, at: 6 s}}
then:
  displacement:
    - {relation: feature_bounded, feature: period, min: 0.387, max: 0.427, requirement: VM-206}
    - {relation: feature_bounded, feature: overshoot_ratio, min: 48%, max: 54%, requirement: VM-206}
    - relation: follows
      expression: 1000 * appliedForce / 300 + levelingOffset
      tolerance: 0.05 mm
      during: steady
      requirement: VM-101
assumptions:
  - The period limits 0.387 s and 0.427 s are 0.407 s minus and plus 0.02 s.
feedback: Wrote the period limits as bare numbers in seconds, which mends both problems. The rest is unchanged.
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-ec38d212f83281aa}
