version: 1
id: MR015
scenario: A false flame or an open valve before ignition locks out
then:
  alarm:
    - {relation: whenever, condition: 1 <= previous(phase) <= 4 and (flame or not shut), response: alarm}
