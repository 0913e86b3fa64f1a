version: 1
id: MR003
scenario: The economizer switches at the high limit, with a dead band of 3 degF
requirements: [3.2.A]
ranges:
  eco.TCut: [60 degF, 70 degF]
then:
  eco.y1Ena:
    - relation: whenever
      condition: latch(weaBus.TDryBul < eco.TCut - 3.2 degF, weaBus.TDryBul > eco.TCut - 0.2 degF)
      within: 3 s
      response: eco.y1Ena
    - relation: whenever
      condition: not latch(weaBus.TDryBul < eco.TCut - 2.8 degF, weaBus.TDryBul > eco.TCut + 0.2 degF)
      within: 3 s
      response: not eco.y1Ena
