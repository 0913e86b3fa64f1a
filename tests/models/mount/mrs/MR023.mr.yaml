version: 1
id: MR023
scenario: >-
  With a full-range sinusoidal force at resonance of the nominal mass and springs, for any damping and offset, all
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
simulation: {stop_time: 20, step_size: 0.01}
ranges:
  damping: [6, 10]
  levelingOffset: [-5 mm, 5 mm]
given:
  appliedForce: 0 kN
  mass: 1200 kg
  stiffness: 300
when:
  appliedForce: {change: increase, pattern: sine, by: 5 kN, period: 0.397 s, cycles: 12}
then:
  displacement: {relation: bounded, min: -140 mm, max: 140 mm}
  velocity: {relation: bounded, min: -1800 mm/s, max: 1800 mm/s}
  foundationForce:
    - {relation: bounded, min: -45 kN, max: 45 kN}
    - relation: follows
      expression: (300 * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
tests:
  - id: T1
    given: {levelingOffset: 0, damping: 8}
    when: {appliedForce: {at: 4.4}}
  - id: T2
    given: {levelingOffset: 4.8, damping: 9.92}
    when: {appliedForce: {at: 4.5}}
  - id: T3
    given: {levelingOffset: -4.8, damping: 6.08}
    when: {appliedForce: {at: 4.1}}
  - id: T4
    given: {levelingOffset: -4.8, damping: 9.92}
    when: {appliedForce: {at: 4.3}}
  - id: T5
    given: {levelingOffset: 0, damping: 7.78}
    when: {appliedForce: {at: 3.4}}
assumptions:
  - The resonance period of 0.397 s is 2*pi*sqrt(1200 kg / 300000 N/m).
  - The amplitude of 5 kN about zero spans the force range.
  - 12 cycles are taken as enough to build up the resonance.
feedback: >-
  Sound. The period matches the nominal mass and stiffness, and the envelope and force balance apply to any damping and
  offset in range.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-7fa22a79366c1971
