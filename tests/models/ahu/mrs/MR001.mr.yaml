version: 1
id: MR001
scenario: The fan follows the schedule, and everything stops with it
requirements: [3.1.A]
then:
  y1Fan:
    - relation: whenever
      condition: u1Occ and elapsed(u1Smo) > 63 s
      within: 3 s
      response: y1Fan
    - relation: whenever
      condition: not u1Occ
      within: 3 s
      response: not y1Fan
  eco.yOut:
    - relation: whenever
      condition: not y1Fan
      within: 3 s
      response: eco.yOut <= 0.01
  yHeaCoi:
    - relation: whenever
      condition: not y1Fan
      within: 3 s
      response: yHeaCoi <= 0.01
  dx.nSta:
    - relation: whenever
      condition: not y1Fan
      within: 3 s
      response: dx.nSta == 0
