version: 1
id: MR009
scenario: A finished cycle is acknowledged, and the next can start
then:
  phase:
    - {relation: whenever, condition: previous(phase) == 7 and ack and not stop, response: phase == 0}
    - relation: whenever
      condition: count(phase == 7) > 0 and previous(phase) == 0 and rose(start) and door and water and not stop
      response: phase == 1
