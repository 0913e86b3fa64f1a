version: 1
id: MR005
scenario: The pump speed shall start to rise within 10 s of a rise in demand
requirements: [WT-5]
quotes:
  WT-5: The pump speed shall start to rise within 10 s of a rise in demand.
category: performance
status: draft
when:
  demand: {change: increase, pattern: step}
then:
  controller.pump_speed: {relation: responds_within, seconds: 10, direction: up}
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-ee3e467e3ae4b94c}
