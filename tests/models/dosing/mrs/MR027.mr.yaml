version: 1
id: MR027
scenario: >-
  The totaliser stays at zero while the reset is on, and after its release counts the flow from zero and never decreases
requirements: [TC023, TC020, TC022, TC019]
quotes:
  TC023: Counting resumes from zero when the reset is released.
  TC020: The totalised volume must never decrease while the totaliser reset is off.
  TC022: >-
    Switching the totaliser reset on shall bring the totalised volume to zero within 2 seconds and keep it there for as
    long as the reset stays on.
  TC019: >-
    As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
    0.1 litres, when the flow is logged at least once a second.
category: behavioural
status: draft
simulation: {stop_time: 300, step_size: 0.2}
given:
  cmd.rst: true
when:
  cmd.rst: {change: decrease}
then:
  tot.V:
    - {relation: holds, condition: rate(tot.V) >= -1e-10, while: cmd.rst == 0}
    - {relation: follows, expression: integral(meas.V_dot * (1 - cmd.rst)), tolerance: 0.1 l, while: cmd.rst == 0}
    - {relation: follows, expression: 0, tolerance: 0.01 l, during: [2, null], while: cmd.rst == 1}
tests:
  - id: T1
    given: {cmd.en: true, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}
    when: {cmd.rst: {pattern: step, to: false, at: 58}}
  - id: T2
    given: {cmd.en: true, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}
    when: {cmd.rst: {pattern: step, to: false, at: 62}}
  - id: T3
    given: {cmd.en: true, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}
    when: {cmd.rst: {pattern: step, to: false, at: 67}}
  - id: T4
    given: {cmd.en: true, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}
    when: {cmd.rst: {pattern: step, to: false, at: 60}}
  - id: T5
    given: {cmd.en: true, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.13, proc.p_dis: 870000, proc.T_fl: 279.7}
    when: {cmd.rst: {pattern: step, to: false, at: 61}}
assumptions:
  - A rate of -1e-10 m3/s is allowed for numerical rounding of the totaliser.
  - The totaliser's accuracy of 0.1 l is taken to apply also to the count since the reset was released.
  - A volume within 0.01 l of zero is taken as zero while the reset is on, since the document gives no tolerance for it.
feedback: >-
  The claims after the release are right, but nothing was judged while the reset is on, which is the whole seed run.
  Added the document's claim that the volume is zero from 2 s for as long as the reset stays on (TC022), with an assumed
  tolerance. Put TC023 first as the main requirement and cited TC019, the source of the integral and its 0.1 l.
origin:
  provider: openai
  model: model-written
  document_sha256: a6069c8e70b600af
  fingerprint: sha256-8238e9ffac685c03
