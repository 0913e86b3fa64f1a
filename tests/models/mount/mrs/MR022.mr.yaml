version: 1
id: MR022
scenario: >-
  With force and offset both swinging over their full ranges at resonance of the heaviest, stiffest, least damped mount,
  all outputs stay inside the envelope.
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
simulation: {stop_time: 30, step_size: 0.01}
given:
  appliedForce: 0 kN
  levelingOffset: 0 mm
  mass: 1600 kg
  stiffness: 400
  damping: 6
when:
  appliedForce: {change: increase, pattern: sine, by: 5 kN, at: 6 s, period: 0.397 s, cycles: 12}
  levelingOffset: {change: increase, pattern: sine, by: 5 mm, at: 6 s, period: 0.397 s, cycles: 12}
then:
  displacement: {relation: bounded, min: -140 mm, max: 140 mm}
  velocity: {relation: bounded, min: -1800 mm/s, max: 1800 mm/s}
  foundationForce:
    - {relation: bounded, min: -45 kN, max: 45 kN}
    - {relation: follows, expression: (400 * (displacement - levelingOffset) + 6 * velocity) / 1000, tolerance: 0.01 kN}
tests:
  - id: T1
assumptions:
  - The resonance period of 0.397 s is 2*pi*sqrt(1600 kg / 400000 N/m).
  - The amplitudes of 5 kN and 5 mm about zero span the input ranges.
  - 12 cycles are taken as enough to build up the resonance.
  - Both sines start at 6 s, so that they are in phase and the block is at rest.
feedback: >-
  Sound. The resonance period is correct and listed, both sines stay in range, and the envelope and force balance hold
  at all times.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-c2c7c3a0ac135d7d
