version: 1
id: MR002
scenario: Smoke stops the fan until the detector has been clear for a minute
requirements: [3.1.B]
then:
  y1Fan:
    - relation: whenever
      condition: elapsed(u1Smo) < 57 s
      within: 3 s
      response: not y1Fan
    - relation: whenever
      condition: u1Occ and count(u1Smo) > 0 and elapsed(u1Smo) > 60 s
      within: 3 s
      response: y1Fan
