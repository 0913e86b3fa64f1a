version: 1
id: MR003
scenario: The air must be proven within 10 s
then:
  phase:
    - {relation: whenever, condition: phase == 1, response: duration(phase == 1) <= 10.3 s}
    - {relation: whenever, condition: rose(phase == 2), response: air}
