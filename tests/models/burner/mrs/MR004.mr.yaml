version: 1
id: MR004
scenario: The damper must open within 20 s
then:
  phase:
    - {relation: whenever, condition: phase == 2, response: duration(phase == 2) <= 20.3 s}
    - {relation: whenever, condition: rose(phase == 3), response: damper > 89 %}
