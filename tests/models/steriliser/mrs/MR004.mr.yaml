version: 1
id: MR004
scenario: The hold begins after 1 s above 134 degC
then:
  phase: {relation: upon, event: duration(phase == 3 and T > 134.1 degC) >= 0.5 s, within: 0.8 s, response: phase != 3 or T <= 134.1 degC}
