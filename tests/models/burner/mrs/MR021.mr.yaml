version: 1
id: MR021
scenario: A lockout lasts until reset is pressed
then:
  alarm:
    - {relation: whenever, condition: fell(alarm), response: rose(reset)}
    - {relation: whenever, condition: previous(alarm) and rose(reset) and not estop, response: not alarm}
