version: 1
id: MR003
scenario: After a step in the level set-point, the level shall be within 2 cm of its set-point in 300 s
requirements: [WT-3]
quotes:
  WT-3: After a step in the level set-point, the level shall be within 2 cm of its set-point in 300 s.
category: performance
status: draft
when:
  setpoint: {pattern: step}
then:
  level: {relation: settles_within, seconds: 300, to: setpoint, tolerance: 2 cm}
origin: {provider: rules, document_sha256: 8336c1037da7db3c, fingerprint: sha256-f3693b36055ea83b}
