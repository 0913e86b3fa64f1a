version: 1
id: MR012
scenario: The pilot is off while the burner runs
then:
  pilot:
    - {relation: whenever, condition: phase == 7, response: valve and not pilot}
