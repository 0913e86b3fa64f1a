version: 1
id: MR013
scenario: A flame is recognised after 0.5 s above 2 uA, and lost after 1 s below
then:
  flame:
    - {relation: whenever, condition: signal > 2.1 uA, within: 0.7 s, response: flame}
    - {relation: whenever, condition: signal < 1.9 uA, within: 1.2 s, response: not flame}
