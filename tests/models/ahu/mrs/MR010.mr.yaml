version: 1
id: MR010
scenario: The released valve brings the supply air to its setpoint in 5 minutes
requirements: [3.3.A, 3.3.C]
ranges:
  TZonHeaSet: [64 degF, 70 degF]
then:
  senTDis.T:
    - relation: whenever
      condition: >-
        y1Fan and latch(TZon < TZonHeaSet - 1.2 degF, TZon > TZonHeaSet + 0.8 degF)
        and weaBus.TDryBul == previous(weaBus.TDryBul) and TZon == previous(TZon) and dx.nSta == previous(dx.nSta)
        and 5 degF < conHea.u_s - senTMix.T < 55 degF
      within: 303 s
      response: abs(senTDis.T - conHea.u_s) <= 1 degF
