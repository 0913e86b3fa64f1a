version: 1
id: MR022
scenario: The burner fires again after a stop, with all the fuel on
then:
  valve:
    - {relation: whenever, condition: count(phase == 7) >= 2 and phase == 7, response: valve and fan}
