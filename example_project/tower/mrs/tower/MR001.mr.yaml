version: 1
id: MR001
scenario: The level shall stay between 2.2 and 3.8 m
requirements: [WT-1]
quotes:
  WT-1: The level shall stay between 2.2 and 3.8 m.
category: behavioural
status: draft
when:
  demand: {pattern: step}
then:
  level: {relation: bounded, min: 2.2, max: 3.8, during: after_start}
assumptions:
  - The requirement names no cause, so the follow-up changes demand.
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-24a92c879df1ed10}
