version: 1
id: MR007
scenario: The stop button or an open door aborts any phase, and so does a lack of water while heating
then:
  phase:
    - {relation: whenever, condition: 1 <= previous(phase) <= 6 and (stop or not door), response: phase == 8}
    - {relation: whenever, condition: previous(heater) and not water, response: phase == 8}
