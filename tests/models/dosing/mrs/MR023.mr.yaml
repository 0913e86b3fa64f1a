version: 1
id: MR023
scenario: >-
  The totalised volume is zero while the reset is on, and after its release counts up from zero and never decreases
requirements: [TC020, TC023, TC022]
quotes:
  TC020: The totalised volume must never decrease while the totaliser reset is off.
  TC023: Counting resumes from zero when the reset is released.
  TC022: >-
    Switching the totaliser reset on shall bring the totalised volume to zero within 2 seconds and keep it there for as
    long as the reset stays on.
category: behavioural
status: draft
ranges:
  cmd.strk: [Short, Full]
  cmd.nHd: [1, 3]
given: {cmd.rst: true}
when: {cmd.rst: {change: decrease, pattern: step}}
then:
  tot.V:
    - {relation: holds, condition: rate(tot.V) >= -1e-10, while: cmd.rst == 0, requirement: TC020, during: after_start}
    - relation: follows
      expression: integral(meas.V_dot * (1 - cmd.rst))
      tolerance: 0.27 l
      while: cmd.rst == 0
      requirement: TC023
      during: after_start
    - {relation: settles_within, seconds: 2, to: 0, tolerance: 0.01 l, while: cmd.rst == 1, requirement: TC022}
assumptions:
  - A rate of -1e-10 m3/s is allowed for numerical rounding of the total.
  - >-
    No accuracy is stated after a reset, so 0.27 l is used: the totaliser's 0.1 l plus 0.17 l for one 1 s logging
    interval at 10 l/min at the release.
  - A total within 0.01 l of zero is taken as zero while the reset is on.
feedback: >-
  The claim is right but weak: a totaliser that stays at zero or jumps back to an old count on release would pass. Added
  what the document states under these conditions: counting resumes from zero (TC023), and the total is zero while the
  reset stays on (TC022). Their tolerances are listed as assumptions.
origin: {provider: openai, model: model-written, document_sha256: a6069c8e70b600af,
  fingerprint: sha256-f1ccd47af56f4aa1}
