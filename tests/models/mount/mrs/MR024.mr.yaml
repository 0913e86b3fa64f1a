version: 1
id: MR024
scenario: >-
  With a full-range sinusoidal offset at resonance of the lightest, stiffest, least damped mount, under any force, all
  outputs stay inside the envelope.
requirements: [VM-306, VM-203]
quotes:
  VM-306: >-
    Even at resonance, the displacement shall stay within ±140 mm, the velocity within ±1800 mm/s and the foundation
    force within ±45 kN.
  VM-203: >-
    At every instant the foundation force in kN shall be (spring stiffness × (displacement - leveling offset) + damping
    coefficient × velocity) / 1000, within 0.01 kN.
category: behavioural
status: draft
simulation: {stop_time: 15, step_size: 0.01}
given:
  levelingOffset: 0 mm
  mass: 800 kg
  stiffness: 400
  damping: 6
when:
  levelingOffset: {change: increase, pattern: sine, by: 5 mm, period: 0.281 s, cycles: 12}
then:
  displacement: {relation: bounded, min: -140 mm, max: 140 mm}
  velocity: {relation: bounded, min: -1800 mm/s, max: 1800 mm/s}
  foundationForce:
    - {relation: bounded, min: -45 kN, max: 45 kN}
    - {relation: follows, expression: (400 * (displacement - levelingOffset) + 6 * velocity) / 1000, tolerance: 0.01 kN}
tests:
  - id: T1
    given: {appliedForce: 2}
    when: {levelingOffset: {at: 3.28}}
  - id: T2
    given: {appliedForce: 4.8}
    when: {levelingOffset: {at: 2.4}}
  - id: T3
    given: {appliedForce: -4.8}
    when: {levelingOffset: {at: 3.71}}
  - id: T4
    given: {appliedForce: 3.8}
    when: {levelingOffset: {at: 2.44}}
  - id: T5
    given: {appliedForce: 2.6}
    when: {levelingOffset: {at: 2.47}}
assumptions:
  - The resonance period of 0.281 s is 2*pi*sqrt(800 kg / 400000 N/m).
  - The amplitude of 5 mm about zero spans the offset range.
  - 12 cycles are taken as enough to build up the resonance.
feedback: >-
  Sound. The 0.281 s period is correct and listed, the offset stays in range, and the limits and balance are the
  document's.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-2f0e2155690d016d
