version: 1
id: MR005
scenario: The economizer holds the mixed air at 55 degF, or its damper is at the end of its travel
requirements: [3.2.C]
ranges:
  TZonCooSet: [73 degF, 80 degF]
  eco.yMin: [0.1, 0.4]
then:
  senTMix.T:
    - relation: whenever
      condition: y1Fan and eco.y1Ena and latch(TZon > TZonCooSet + 1.2 degF, TZon < TZonCooSet - 0.8 degF) and weaBus.TDryBul == previous(weaBus.TDryBul) and TZon == previous(TZon)
      within: 123 s
      response: >-
        54 degF <= senTMix.T <= 56 degF
        or (senTMix.T > 55 degF and eco.yOut >= 0.99)
        or (senTMix.T < 55 degF and abs(eco.yOut - eco.yMin) <= 0.01)
