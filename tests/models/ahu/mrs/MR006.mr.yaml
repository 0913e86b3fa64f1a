version: 1
id: MR006
scenario: While the fan runs, the damper takes 90 s for a full stroke
requirements: [3.2.D]
then:
  eco.yOut:
    - relation: whenever
      condition: y1Fan
      response: abs(rate(eco.yOut)) <= 1.02 / 90
