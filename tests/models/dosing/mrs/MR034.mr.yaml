version: 1
id: MR034
scenario: >-
  A reset pulse clears the accumulated volume, and after its release the totaliser counts only what has flowed since
requirements: [TC023, TC022]
quotes:
  TC023: Counting resumes from zero when the reset is released.
  TC022: >-
    Switching the totaliser reset on shall bring the totalised volume to zero within 2 seconds and keep it there for as
    long as the reset stays on.
category: behavioural
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given:
  cmd.en: true
  cmd.rst: false
when: {cmd.rst: {change: increase, pattern: pulse, width: 20 s}}
then:
  tot.V:
    - relation: follows
      expression: integral(if(integral(cmd.rst) > 0, meas.V_dot * (1 - cmd.rst), 0))
      tolerance: 0.2 l
      while: cmd.rst == 0 and integral(cmd.rst) > 0
      requirement: TC023
      during: after_start
    - relation: follows
      expression: 0
      tolerance: 0.001 l
      while: cmd.rst == 1 and integral(cmd.rst) > 2.5
      requirement: TC022
      during: after_start
assumptions:
  - The pulse lasts 20 s, well beyond the 2 s that the reset may take.
  - >-
    The tolerance of 0.2 l after the release is the totaliser's 0.1 l plus 0.1 l for locating the release between
    samples up to 1 s apart.
  - Zero is taken as within 0.001 l.
  - "Zero is judged once the integral of the reset exceeds 2.5 s: the 2 s deadline plus half a sample of 1 s."
feedback: >-
  Sound. The while conditions separate the held reset, after its 2 s deadline, from the count after release. The pulse
  width and sampling allowances are listed as assumptions.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-ce53706c12ffc131}
