version: 1
id: MR012
scenario: The first stage keeps its minimum run and off times
requirements: [3.4.B]
ranges:
  dx.tOnMin: [2 min, 5 min]
  dx.tOffMin: [3 min, 8 min]
then:
  dx.nSta:
    - relation: whenever
      condition: fell(dx.nSta >= 1) and elapsed(not y1Fan) > 3 s
      response: previous(duration(dx.nSta >= 1)) >= dx.tOnMin - 4 s
    - relation: upon
      event: dx.nSta == 0
      within: 0
      response: dx.nSta == 0
      for: dx.tOffMin - 3 s
