version: 1
requirements:
  - id: VM-101
    quote: >-
      At rest, the displacement in mm shall equal 1000 × applied force / spring stiffness + leveling offset, within 0.05
      mm.
    document: mount.pdf
    page: 1
    section: C. Requirements
  - id: VM-102
    quote: At rest, the foundation force shall equal the applied force within 0.02 kN.
    document: mount.pdf
    page: 1
    section: C. Requirements
  - id: VM-103
    quote: Increasing the applied force shall increase both the final displacement and the final foundation force.
    document: mount.pdf
    page: 1
    section: C. Requirements
  - id: VM-104
    quote: >-
      A larger leveling offset shall give a larger displacement at rest. It shall have no lasting effect on the
      foundation force (less than 0.02 kN).
    document: mount.pdf
    page: 1
    section: C. Requirements
  - id: VM-105
    quote: For an applied force of 1 kN or more, a higher spring stiffness shall reduce the displacement at rest.
    document: mount.pdf
    page: 1
    section: C. Requirements
  - id: VM-106
    quote: >-
      Neither the supported mass nor the damping coefficient shall affect the displacement at rest by more than 0.05 mm.
    document: mount.pdf
    page: 2
    section: C. Requirements
  - id: VM-201
    quote: >-
      With the leveling offset at zero, displacement, velocity and foundation force shall be proportional to the applied
      force: scaling the force by any factor, positive or negative, for the whole run scales each of them by that factor
      at every instant, within 0.5% of its peak.
    document: mount.pdf
    page: 2
    section: C. Requirements
  - id: VM-202
    quote: >-
      The displacement caused by an applied force and a leveling offset together shall be the sum of the displacements
      that each causes alone, within 0.05 mm.
    document: mount.pdf
    page: 2
    section: C. Requirements
  - id: VM-203
    quote: >-
      At every instant the foundation force in kN shall be (spring stiffness × (displacement - leveling offset) +
      damping coefficient × velocity) / 1000, within 0.01 kN.
    document: mount.pdf
    page: 2
    section: C. Requirements
  - id: VM-204
    quote: >-
      When the block is released from zero under an applied force of at least 1 kN with no leveling offset, a greater
      supported mass shall lengthen the period of the displacement's oscillation, and a higher spring stiffness shall
      shorten it.
    document: mount.pdf
    page: 2
    section: C. Requirements
  - id: VM-205
    quote: >-
      When the block is released from zero under an applied force of at least 1 kN with no leveling offset, a higher
      damping coefficient shall lower the peak displacement.
    document: mount.pdf
    page: 2
    section: C. Requirements
  - id: VM-206
    quote: >-
      With nominal mass, stiffness and damping, a step in applied force of at least 1 kN shall make the displacement
      oscillate with a period of 0.407 s ± 0.02 s and overshoot by 48% to 54% of its final change.
    document: mount.pdf
    page: 2
    section: C. Requirements
  - id: VM-301
    quote: >-
      The displacement shall settle to within 0.2 mm of its final value no more than 4 s after the end of any step or
      ramp in applied force or leveling offset.
    document: mount.pdf
    page: 2
    section: C. Requirements
  - id: VM-302
    quote: >-
      From 4 s after the last change of either input, the velocity shall stay within ±2 mm/s of zero and the foundation
      force within 0.05 kN of the applied force.
    document: mount.pdf
    page: 2
    section: C. Requirements
  - id: VM-303
    quote: >-
      Within 0.15 s of a step increase in applied force of 2 kN or more, the displacement shall rise by at least 4 mm
      and the foundation force by at least 1.5 kN.
    document: mount.pdf
    page: 2
    section: C. Requirements
  - id: VM-304
    quote: >-
      A step increase in applied force of 2 kN or more shall briefly raise the velocity by at least 40 mm/s within 0.1
      s.
    document: mount.pdf
    page: 2
    section: C. Requirements
  - id: VM-305
    quote: >-
      A step of at least 2 mm in the leveling offset shall change the displacement by 1 mm or more in the same direction
      within 0.15 s.
    document: mount.pdf
    page: 2
    section: C. Requirements
  - id: VM-306
    quote: >-
      Even at resonance, the displacement shall stay within ±140 mm, the velocity within ±1800 mm/s and the foundation
      force within ±45 kN.
    document: mount.pdf
    page: 2
    section: C. Requirements
  - id: VM-401
    quote: Springs and housings shall be powder coated for corrosivity category C3.
    document: mount.pdf
    page: 2
    section: C. Requirements
    testable: false
    reason: >-
      Powder coating is a material finish verified by inspection; the FMU has no variable for coating or corrosion.
  - id: VM-402
    quote: Each spring shall carry a permanent marking of its batch number.
    document: mount.pdf
    page: 2
    section: C. Requirements
    testable: false
    reason: Batch marking of the springs is verified by inspection; the FMU has no variable for it.
  - id: VM-403
    quote: The damper shall be replaceable without lifting the press.
    document: mount.pdf
    page: 2
    section: C. Requirements
    testable: false
    reason: >-
      Replacing the damper without lifting the press is a service feature verified by inspection; the FMU has no
      variable for it.
documents:
  mount.pdf:
    sha256: 694294a91a17f2ea19ff1693f413ae0305f827a5518965ef2f28e3b5c7072a7d
    text: d3b6fd8179e89523a4edfdf3e4cb230a36ac9961fb32d81a9d1362f4c1ef109a
    quotes: >-
      q0336b9 q1b4958 q221549 q31898a q332f3e q5af033 q5c7d58 q60f10b q611f6e q68f98c q74e43b q79d0e3 q807952 q93f0c4
      q9fe90e qac3148 qc2632a qda6afa qdbbea4 qe380a5 qed9ec6
interface:
  appliedForce: input real kN
  damping: parameter real kN.s/m
  displacement: output real mm
  foundationForce: output real kN
  levelingOffset: input real mm
  mass: parameter real kg
  stiffness: parameter real kN/m
  velocity: output real mm/s
described:
  appliedForce: '{"range": [-5.0, 5.0], "nominal": 2.0}'
  damping: '{"range": ["6.0 kN·s/m", "10.0 kN·s/m"], "nominal": "8.0 kN·s/m"}'
  displacement: '{"range": [-140.0, 140.0]}'
  foundationForce: '{"range": [-45.0, 45.0]}'
  levelingOffset: '{"range": [-5.0, 5.0], "nominal": 0.0}'
  mass: '{"range": [800.0, 1600.0], "nominal": 1200.0}'
  stiffness: '{"range": [200.0, 400.0], "nominal": 300.0}'
  velocity: '{"range": [-1800.0, 1800.0]}'
