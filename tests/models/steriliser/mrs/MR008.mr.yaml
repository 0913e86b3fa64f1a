version: 1
id: MR008
scenario: The door is locked from the start of a cycle to the end of drying
then:
  locked: {relation: whenever, condition: 1 <= phase <= 6, response: locked}
