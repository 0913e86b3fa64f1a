version: 1
id: MR014
scenario: Each added stage gives a lower steady supply air temperature
requirements: [3.4.D]
then:
  senTDis.T:
    - relation: whenever
      condition: dx.nSta == 1 and yHeaCoi == 0 and weaBus.TDryBul == previous(weaBus.TDryBul) and TZon == previous(TZon)
      within: 3 min
      response: senTDis.T < senTMix.T
    - relation: whenever
      condition: >-
        dx.nSta == 2
        and duration(weaBus.TDryBul == previous(weaBus.TDryBul) and TZon == previous(TZon)) > 3 min + duration(dx.nSta == 2)
      within: 3 min
      response: senTDis.T < captured(senTDis.T, dx.nSta == 1)
