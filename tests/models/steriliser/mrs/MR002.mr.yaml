version: 1
id: MR002
scenario: The chamber is evacuated once the bolt has been home for 2 s
then:
  phase: {relation: upon, event: duration(phase == 1 and bolt) >= 1.5 s, within: 0.8 s, response: phase != 1 or not bolt}
