version: 1
id: MR005
scenario: The purge lasts 30 s
then:
  phase:
    - {relation: whenever, condition: phase == 3, response: duration(phase == 3) <= 30.3 s}
    - {relation: whenever, condition: rose(phase == 4), response: previous(duration(phase == 3)) >= 29.5 s}
