version: 1
id: MR013
scenario: >-
  With the nominal mount driven near resonance by a full-range force, the force balance holds and the foundation force
  stays in its envelope
requirements: [VM-203, VM-306]
quotes:
  VM-203: >-
    At every instant the foundation force in kN shall be (spring stiffness × (displacement - leveling offset) + damping
    coefficient × velocity) / 1000, within 0.01 kN.
  VM-306: >-
    Even at resonance, the displacement shall stay within ±140 mm, the velocity within ±1800 mm/s and the foundation
    force within ±45 kN.
category: behavioural
status: draft
given: {appliedForce: 0 kN}
when: {appliedForce: {change: increase, pattern: sine, by: 5 kN, period: 0.407 s, cycles: 10}}
then:
  foundationForce:
    - relation: follows
      expression: (300 * (displacement - levelingOffset) + 8 * velocity) / 1000
      tolerance: 0.01 kN
      requirement: VM-203
      during: after_start
    - {relation: bounded, min: -45 kN, max: 45 kN, requirement: VM-306, during: after_start}
assumptions:
  - 10 cycles at the nominal period of 0.407 s are taken as enough to build up the resonance.
feedback: >-
  Sound: the sine stays in range, the balance uses the document's nominal constants, and the cycle count is listed as an
  assumption.
origin: {provider: openai, model: model-written, document_sha256: 694294a91a17f2ea,
  fingerprint: sha256-234d8bfc860dfd70}
