version: 1
id: MR018
scenario: A loss of air locks out
then:
  alarm:
    - {relation: whenever, condition: 2 <= previous(phase) <= 7 and not air, response: alarm}
