version: 1
id: MR003
scenario: Heating begins after 5 s below 0.1 bar
then:
  phase:
    - {relation: upon, event: duration(phase == 2 and p < 0.095 bar) >= 4.5 s, within: 0.8 s, response: phase != 2 or p >= 0.095 bar}
    - {relation: whenever, condition: rose(phase == 3), response: duration(p < 0.105 bar) >= 4.8 s}
