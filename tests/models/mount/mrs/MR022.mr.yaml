version: 1
id: MR022
scenario: >-
  Driving the force at full amplitude at the resonance of the heaviest, softest and least damped mount keeps all outputs
  within the envelope, at any leveling offset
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
  mass: 1600 kg
  stiffness: 200 kN/m
  damping: 6
when:
  appliedForce: {change: increase, pattern: sine, by: 5 kN, period: 0.562 s, cycles: 12}
then:
  displacement: {relation: bounded, min: -140 mm, max: 140 mm, requirement: VM-306}
  velocity: {relation: bounded, min: -1800 mm/s, max: 1800 mm/s, requirement: VM-306}
  foundationForce:
    - {relation: bounded, min: -45 kN, max: 45 kN, requirement: VM-306}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
      requirement: VM-203
tests:
  - id: T1
    given: {levelingOffset: 0}
    when: {appliedForce: {at: 6.2}}
  - id: T2
    given: {levelingOffset: 4.8}
    when: {appliedForce: {at: 6.9}}
  - id: T3
    given: {levelingOffset: -4.8}
    when: {appliedForce: {at: 6.4}}
  - id: T4
    given: {levelingOffset: 1}
    when: {appliedForce: {at: 6.7}}
  - id: T5
    given: {levelingOffset: -2.8}
    when: {appliedForce: {at: 5.3}}
assumptions:
  - The period of 0.562 s is 2 pi sqrt(1600 kg / 200000 N/m).
  - 12 cycles are taken as enough for the resonance to build up fully.
  - The sine is centred on 0 kN so that its amplitude of 5 kN spans the input range.
feedback: >-
  Sound: the resonance period is worked out correctly and listed, the inputs stay in range, and the envelope and force
  balance hold at all times.
origin:
  provider: openai
  model: model-written
  document_sha256: 694294a91a17f2ea
  fingerprint: sha256-8fde949eebc238e4
