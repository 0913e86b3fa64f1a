version: 1
id: MR004
scenario: The damper keeps its minimum position unless the economizer is cooling
requirements: [3.2.B]
ranges:
  TZonCooSet: [73 degF, 80 degF]
  eco.yMin: [0.1, 0.4]
then:
  eco.yOut:
    - relation: whenever
      condition: y1Fan
      within: 48 s
      response: eco.yOut >= eco.yMin - 0.01
    - relation: whenever
      condition: y1Fan and not (eco.y1Ena and latch(TZon > TZonCooSet + 0.8 degF, TZon < TZonCooSet - 1.2 degF))
      within: 93 s
      response: abs(eco.yOut - eco.yMin) <= 0.01
