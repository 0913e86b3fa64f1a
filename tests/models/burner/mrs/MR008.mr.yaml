version: 1
id: MR008
scenario: The igniter sparks for the first 3 s of the pilot trial
then:
  igniter:
    - {relation: whenever, condition: phase == 5 and duration(phase == 5) < 2.8 s, response: igniter}
    - {relation: whenever, condition: igniter, response: phase == 5 and duration(igniter) <= 3.2 s}
