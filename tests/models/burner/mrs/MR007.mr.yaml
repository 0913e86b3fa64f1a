version: 1
id: MR007
scenario: The damper must be at low fire within 20 s, and before ignition
then:
  phase:
    - {relation: whenever, condition: phase == 4, response: duration(phase == 4) <= 20.3 s}
    - {relation: whenever, condition: rose(pilot), response: damper < 21 %}
