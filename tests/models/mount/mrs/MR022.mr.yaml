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
given:
  appliedForce: 0 kN
  mass: 1600 kg
  stiffness: 200 kN/m
  damping: 6
when: {appliedForce: {change: increase, pattern: sine, by: 5 kN, period: 0.562 s, cycles: 12}}
then:
  displacement: {relation: bounded, min: -140 mm, max: 140 mm, requirement: VM-306, during: after_start}
  velocity: {relation: bounded, min: -1800 mm/s, max: 1800 mm/s, requirement: VM-306, during: after_start}
  foundationForce:
    - {relation: bounded, min: -45 kN, max: 45 kN, requirement: VM-306, during: after_start}
    - relation: follows
      expression: (stiffness * (displacement - levelingOffset) + damping * velocity) / 1000
      tolerance: 0.01 kN
      requirement: VM-203
      during: after_start
assumptions:
  - The period of 0.562 s is 2 pi sqrt(1600 kg / 200000 N/m).
  - 12 cycles are taken as enough for the resonance to build up fully.
  - The sine is centred on 0 kN so that its amplitude of 5 kN spans the input range.
feedback: >-
  Sound: the resonance period is worked out correctly and listed, the inputs stay in range, and the envelope and force
  balance hold at all times.
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-3d51da3dda23341f}
