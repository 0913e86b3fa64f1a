version: 1
id: MR013
scenario: The second stage starts after 4 minutes above 3 degF, and stops below 1 degF
requirements: [3.4.C]
ranges:
  TZonCooSet: [73 degF, 80 degF]
then:
  dx.nSta:
    - relation: whenever
      condition: dx.nSta >= 1 and TZon > TZonCooSet + 3.2 degF
      within: 243 s
      response: dx.nSta == 2
    - relation: whenever
      condition: rose(dx.nSta == 2)
      response: elapsed(duration(dx.nSta >= 1 and TZon > TZonCooSet + 2.8 degF) >= 237 s) <= 3 s
    - relation: whenever
      condition: TZon < TZonCooSet + 0.8 degF
      within: 3 s
      response: dx.nSta < 2
    - relation: whenever
      condition: fell(dx.nSta == 2) and dx.nSta == 1
      response: elapsed(TZon < TZonCooSet + 1.2 degF) <= 3 s
