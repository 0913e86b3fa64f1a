version: 1
id: MR009
scenario: With no flame after 5 s of pilot, the burner locks out
then:
  alarm:
    - {relation: whenever, condition: phase == 5, response: duration(phase == 5) <= 5.3 s}
    - relation: whenever
      condition: previous(duration(phase == 5)) > 4.5 s and phase != 5 and not flame and demand
      response: alarm
