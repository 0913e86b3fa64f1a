version: 1
id: MR010
scenario: The main valve opens only on a proven pilot
then:
  valve:
    - {relation: whenever, condition: rose(valve), response: flame and previous(duration(pilot)) >= 4.7 s}
