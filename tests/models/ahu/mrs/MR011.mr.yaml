version: 1
id: MR011
scenario: The first stage runs on a call for cooling above 50 degF, as far as its timers allow
requirements: [3.4.A]
ranges:
  TZonCooSet: [73 degF, 80 degF]
  dx.tOnMin: [2 min, 5 min]
  dx.tOffMin: [3 min, 8 min]
then:
  dx.nSta:
    - relation: whenever
      condition: >-
        y1Fan and latch(TZon > TZonCooSet + 1.2 degF, TZon < TZonCooSet - 0.8 degF)
        and weaBus.TDryBul > 50.2 degF and (dx.nSta >= 1 or elapsed(dx.nSta >= 1) > dx.tOffMin + 3 s)
      within: 3 s
      response: dx.nSta >= 1
    - relation: whenever
      condition: >-
        not (latch(TZon > TZonCooSet + 0.8 degF, TZon < TZonCooSet - 1.2 degF) and weaBus.TDryBul > 49.8 degF)
        and (dx.nSta == 0 or duration(dx.nSta >= 1) > dx.tOnMin + 3 s)
      within: 3 s
      response: dx.nSta == 0
    - relation: whenever
      condition: rose(dx.nSta >= 1)
      response: elapsed(latch(TZon > TZonCooSet + 0.8 degF, TZon < TZonCooSet - 1.2 degF) and weaBus.TDryBul > 49.8 degF) <= 3 s
