version: 1
id: MR019
scenario: The fuel is shut off when the demand ends
then:
  valve:
    - {relation: whenever, condition: previous(valve) and not demand, response: not valve and not pilot}
