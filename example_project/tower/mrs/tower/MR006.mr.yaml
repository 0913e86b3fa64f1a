version: 1
id: MR006
scenario: In steady state the inflow shall equal the demand, within 0.1 l/s
requirements: [WT-6]
quotes:
  WT-6: In steady state the inflow shall equal the demand, within 0.1 l/s.
category: behavioural
status: draft
when:
  demand: {pattern: step}
then:
  tank.inflow: {relation: follows, expression: demand, tolerance: 0.1, during: steady}
assumptions:
  - The requirement names no cause, so the follow-up changes demand.
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-cb2822c3ff8143e7}
