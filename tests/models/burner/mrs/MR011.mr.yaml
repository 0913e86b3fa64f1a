version: 1
id: MR011
scenario: The main valve must be seen to open within 4 s
then:
  phase:
    - {relation: whenever, condition: phase == 6, response: duration(phase == 6) <= 4.3 s}
    - {relation: whenever, condition: rose(phase == 7), response: not shut}
