version: 1
id: MR006
scenario: Drying begins after 3 s at ambient pressure and below 80 degC
then:
  phase:
    - relation: upon
      event: duration(phase == 5 and 0.96 bar < p < 1.04 bar and T < 79.5 degC) >= 2.5 s
      within: 0.8 s
      response: phase != 5 or not (0.96 bar < p < 1.04 bar and T < 79.5 degC)
    - {relation: whenever, condition: rose(phase == 6), response: duration(T < 80.5 degC) >= 2.8 s}
