version: 1
id: MR001
scenario: A demand starts the fan if the interlocks are healthy and all is at rest
then:
  phase:
    - relation: whenever
      condition: previous(phase) == 0 and demand and 21 mbar < gas < 59 mbar and water and not estop and T < 109 degC and not air and shut and not flame
      response: phase == 1
