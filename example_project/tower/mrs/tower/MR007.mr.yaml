version: 1
id: MR007
scenario: At a demand of 25 l/s the pump speed shall be 50 % ± 2 %
requirements: [WT-7]
quotes:
  WT-7: At a demand of 25 l/s the pump speed shall be 50 % ± 2 %.
category: behavioural
status: draft
given:
  demand: 25
  setpoint: 3
when:
  setpoint: {pattern: step}
then:
  controller.pump_speed: {relation: follows, expression: "50", tolerance: 2, during: steady, while: setpoint == 3}
assumptions:
  - controller.pump_speed is judged in steady state, since it has to reach the operating point first.
  - The requirement names no cause, so the follow-up changes setpoint.
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-e3f62ada935e6561}
