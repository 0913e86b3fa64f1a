version: 1
id: MR007
scenario: The mixed air is the weighted average of outdoor and return air
requirements: [3.2.E]
then:
  senTMix.T:
    - relation: follows
      expression: eco.yOut * weaBus.TDryBul + (1 - eco.yOut) * TZon
      tolerance: 0.2 degF
      lag: 3 s
      while: time > 0
