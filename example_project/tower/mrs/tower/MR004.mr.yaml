version: 1
id: MR004
scenario: The higher the demand, the higher the pump speed
requirements: [WT-4]
quotes:
  WT-4: The higher the demand, the higher the pump speed.
category: behavioural
status: draft
when:
  demand: {change: increase}
then:
  controller.pump_speed: eventually_increases
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-f671bc22bcc0e4d3}
