version: 1
id: MR005
scenario: The hold ends after 18 unbroken seconds between 134 and 137 degC, and no sooner
then:
  phase:
    - relation: upon
      event: duration(phase == 4 and 134.1 degC < T < 136.9 degC) >= 17.5 s
      within: 0.8 s
      response: phase != 4 or not (134.1 degC < T < 136.9 degC)
    - {relation: whenever, condition: rose(phase == 5), response: duration(133.9 degC < T < 137.1 degC) >= 17.8 s}
