version: 1
id: MR001
scenario: Start begins a cycle if the door is shut and there is water
then:
  phase:
    - {relation: upon, event: previous(phase) == 0 and rose(start) and door and water and not stop, within: 0, response: phase == 1}
    - {relation: whenever, condition: rose(phase == 1), response: start and door and water}
