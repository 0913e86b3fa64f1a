version: 1
id: MR012
scenario: >-
  Under a sinusoidal force near resonance, the foundation force equals the spring force plus the damper force at every
  instant
requirements: [VM-203]
quotes:
  VM-203: >-
    At every instant the foundation force in kN shall be (spring stiffness × (displacement - leveling offset) + damping
    coefficient × velocity) / 1000, within 0.01 kN.
category: behavioural
status: draft
simulation: {stop_time: 20, step_size: 0.01}
ranges:
  mass: [800 kg, 1600 kg]
  stiffness: [200 kN/m, 400 kN/m]
  damping: [6, 10]
given:
  appliedForce: 0 kN
when:
  appliedForce: {change: increase, pattern: sine, by: 5 kN, period: 0.407 s, cycles: 10}
then:
  foundationForce:
    relation: follows
    expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
    tolerance: 0.01 kN
tests:
  - id: T1
    given: {levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}
    when: {appliedForce: {at: 3.3}}
  - id: T2
    given: {levelingOffset: 4.8, mass: 820, stiffness: 204, damping: 6.08}
    when: {appliedForce: {at: 4.1}}
  - id: T3
    given: {levelingOffset: -4.8, mass: 1580, stiffness: 396, damping: 9.92}
    when: {appliedForce: {at: 3.7}}
  - id: T4
    given: {levelingOffset: -4.8, mass: 820, stiffness: 396, damping: 6.08}
    when: {appliedForce: {at: 4.1}}
  - id: T5
    given: {levelingOffset: -2.7, mass: 1510, stiffness: 314, damping: 8.82}
    when: {appliedForce: {at: 3.5}}
assumptions:
  - The amplitude of 5 kN about 0 kN is chosen to span the force range.
  - The excitation period of 0.407 s is the nominal oscillation period, chosen to give large motion.
  - 10 cycles are chosen to let the oscillation build up.
feedback: >-
  Sound: the balance holds at every instant for any installation, the sine stays in range, and the chosen numbers are
  listed.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-700831589a348ad7
