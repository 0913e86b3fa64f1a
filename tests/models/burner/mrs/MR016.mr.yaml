version: 1
id: MR016
scenario: Gas pressure outside 20 to 60 mbar locks out
then:
  alarm:
    - {relation: whenever, condition: 1 <= previous(phase) <= 7 and (gas < 19 mbar or gas > 61 mbar), response: alarm}
