version: 1
id: MR020
scenario: The fan runs on for 15 s
then:
  fan:
    - {relation: whenever, condition: phase == 8, response: fan and duration(phase == 8) <= 15.3 s}
    - {relation: whenever, condition: fell(phase == 8), response: previous(duration(phase == 8)) >= 14.5 s}
