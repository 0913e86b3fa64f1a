version: 1
id: MR008
scenario: The level set-point has no lasting effect on the pump speed
requirements: [WT-8]
quotes:
  WT-8: The level set-point has no lasting effect on the pump speed.
category: behavioural
status: draft
when:
  setpoint: {change: increase}
then:
  controller.pump_speed: {relation: equal_to, during: steady}
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-8123fa6a3b0b7f3a}
