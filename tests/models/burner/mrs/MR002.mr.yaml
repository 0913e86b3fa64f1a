version: 1
id: MR002
scenario: There is no start with the air switch made, the valve open or a flame
then:
  phase:
    - {relation: whenever, condition: rose(phase == 1), response: demand and not air and shut and not flame}
