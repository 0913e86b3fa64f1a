version: 1
id: MR014
scenario: A lost flame locks out
then:
  alarm:
    - {relation: whenever, condition: previous(valve) and not flame, response: not valve}
    - {relation: whenever, condition: previous(phase) == 7 and not flame, response: alarm}
