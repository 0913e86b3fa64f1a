version: 1
id: MR023
scenario: >-
  Driving force and leveling offset together at full amplitude at the resonance of the heaviest, stiffest and least
  damped mount keeps all outputs within the envelope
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
  levelingOffset: 0 mm
  mass: 1600 kg
  stiffness: 400 kN/m
  damping: 6
when:
  appliedForce: {change: increase, pattern: sine, by: 5 kN, at: 6 s, period: 0.397 s, cycles: 12}
  levelingOffset: {change: increase, pattern: sine, by: 5 mm, at: 6 s, period: 0.397 s, cycles: 12}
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
  - The period of 0.397 s is 2 pi sqrt(1600 kg / 400000 N/m).
  - 12 cycles are taken as enough for the resonance to build up fully.
  - The sines are centred on 0 so that their amplitudes of 5 kN and 5 mm span the input ranges.
  - Both sines start at 6 s so that they are in phase.
feedback: >-
  Sound: both sines stay in range and are in phase at the correct resonance period; the limits and the force balance are
  the document's.
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-6378aa29c51e60d4}
