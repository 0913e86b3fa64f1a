version: 1
id: MR002
scenario: After a step in demand, the level shall be within 2 cm of its set-point in 120 s
requirements: [WT-2]
quotes:
  WT-2: After a step in demand, the level shall be within 2 cm of its set-point in 120 s.
category: performance
status: draft
when:
  demand: {pattern: step}
then:
  level: {relation: settles_within, seconds: 120, to: setpoint, tolerance: 2 cm}
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-84d41f6297fea711}
