version: 1
id: MR033
scenario: >-
  Even at the lowest delivery, switching the run command on turns the flow switch on within 10 seconds and keeps it on
requirements: [TC017]
quotes:
  TC017: >-
    The flow switch shall come on within 10 seconds of the run command being switched on, and shall stay on for as long
    as the pump runs.
category: performance
status: draft
given:
  cmd.en: false
  cmd.strk: Short
  cmd.nHd: 1
  drv.n_rel: 0.1
  proc.p_dis: 10 bar
  proc.T_fl: 45 °C
when: {cmd.en: {change: increase, pattern: step}}
then:
  sts.fsw: {relation: settles_within, seconds: 10, to: 1, while: cmd.en == 1}
assumptions:
  - A drive speed of 10 % is 0.1 in the FMU's unit.
  - "sts.fsw: the tolerance of settles_within, 2%, is the default; the text gives none"
feedback: Sound. The lowest delivery is within the envelope and is the hardest case for the flow switch's 10 s deadline.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-8acaf872d7dc2ac8}
