version: 1
requirements:
  - id: WT-1
    quote: The level shall stay between 2.2 and 3.8 m.
    document: tower.md
    section: Requirements
  - id: WT-2
    quote: After a step in demand, the level shall be within 2 cm of its set-point in 120 s.
    document: tower.md
    section: Requirements
  - id: WT-3
    quote: After a step in the level set-point, the level shall be within 2 cm of its set-point in 300 s.
    document: tower.md
    section: Requirements
  - id: WT-4
    quote: The higher the demand, the higher the pump speed.
    document: tower.md
    section: Requirements
  - id: WT-5
    quote: The pump speed shall start to rise within 10 s of a rise in demand.
    document: tower.md
    section: Requirements
  - id: WT-6
    quote: In steady state the inflow shall equal the demand, within 0.1 l/s.
    document: tower.md
    section: Requirements
  - id: WT-7
    quote: At a demand of 25 l/s the pump speed shall be 50 % ± 2 %.
    document: tower.md
    section: Requirements
  - id: WT-8
    quote: The level set-point has no lasting effect on the pump speed.
    document: tower.md
    section: Requirements
documents:
  tower.md:
    sha256: 8336c1037da7db3c2e58473b3d5a7db92dabcf2ac6e557bf7a0d9bc6ef1c89d2
    text: 14dea04d6a33be54c3fef75b1c73e78e875be5cecc4a7b31e873fe85dc7bbf9e
    quotes: q02b3eb q430715 q6030be q9f3c9c qa6c710 qa8860c qa8ac91 qc14766
interface:
  controller.pump_speed: output real %
  demand: input real l/s
  level: output real m
  setpoint: input real m
  tank.inflow: output real l/s
described:
  demand: '{"range": [5, 40], "nominal": 20}'
  setpoint: '{"range": [2.5, 3.5], "nominal": 3, "setpoint": true}'
