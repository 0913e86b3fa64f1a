version: 1
requirements:
  - id: TC001
    quote: At power-up the pump is at a standstill and the totaliser reads zero.
    document: dosing.pdf
    page: 1
    section: What the skid does
  - id: TC002
    quote: If the run command is already on, the pump starts at once.
    document: dosing.pdf
    page: 1
    section: What the skid does
  - id: TC003
    quote: At the normal values of all signals the dosing flow shall settle at 2.484 l/min, give or take 0.01 l/min.
    document: dosing.pdf
    page: 1
    section: Delivery
  - id: TC004
    quote: "For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of\n\n3 × N × S × (n / 100) × (1 - 0.02 × p) × (1 - 0.002 × (T - 20)), where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting, n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C."
    document: dosing.pdf
    page: 1
    section: Delivery
  - id: TC005
    quote: Raising the drive speed increases the dosing flow and the totalised volume.
    document: dosing.pdf
    page: 2
    section: Delivery
  - id: TC006
    quote: Engaging another head increases the dosing flow.
    document: dosing.pdf
    page: 2
    section: Delivery
  - id: TC007
    quote: A longer stroke setting gives a higher dosing flow.
    document: dosing.pdf
    page: 2
    section: Delivery
  - id: TC008
    quote: The dosing flow falls as the back pressure rises, because more liquid slips past the valves.
    document: dosing.pdf
    page: 2
    section: Delivery
  - id: TC009
    quote: A higher chemical temperature slightly reduces the dosing flow.
    document: dosing.pdf
    page: 2
    section: Delivery
  - id: TC010
    quote: >-
      Over a run at constant settings, the dosing flow and the totalised volume shall both be proportional to the drive
      speed, to within 0.5 %.
    document: dosing.pdf
    page: 2
    section: Delivery
  - id: TC011
    quote: The dosing flow must never be negative and must never exceed 10 l/min.
    document: dosing.pdf
    page: 2
    section: Delivery
  - id: TC012
    quote: The dosing flow shall be within 0.01 l/min of its final value 1 minute after the run command is switched on.
    document: dosing.pdf
    page: 2
    section: Starting, stopping and changes of duty
  - id: TC013
    quote: >-
      The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
      drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
    document: dosing.pdf
    page: 2
    section: Starting, stopping and changes of duty
  - id: TC014
    quote: >-
      When the drive speed is stepped up by 20 percentage points or more, the dosing flow shall rise by at least 0.15
      l/min within 10 seconds.
    document: dosing.pdf
    page: 2
    section: Starting, stopping and changes of duty
  - id: TC015
    quote: >-
      After a step in the stroke setting, the number of heads, the back pressure or the chemical temperature, the dosing
      flow shall cover at least half of its eventual change in the first 6 seconds.
    document: dosing.pdf
    page: 2
    section: Starting, stopping and changes of duty
  - id: TC016
    quote: >-
      When the run command is switched off, the dosing flow shall drop below 0.01 l/min within 1 minute and stay there,
      whatever the other settings.
    document: dosing.pdf
    page: 2
    section: Starting, stopping and changes of duty
  - id: TC017
    quote: >-
      The flow switch shall come on within 10 seconds of the run command being switched on, and shall stay on for as
      long as the pump runs.
    document: dosing.pdf
    page: 2
    section: Flow switch
  - id: TC018
    quote: The flow switch shall go off no later than 45 seconds after the run command is switched off.
    document: dosing.pdf
    page: 2
    section: Flow switch
  - id: TC019
    quote: >-
      As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow to within
      0.1 litres, when the flow is logged at least once a second.
    document: dosing.pdf
    page: 2
    section: Totaliser
  - id: TC020
    quote: The totalised volume must never decrease while the totaliser reset is off.
    document: dosing.pdf
    page: 2
    section: Totaliser
  - id: TC021
    quote: >-
      Stopping the pump does not clear the count: from 1 minute after the run command is switched off, the totalised
      volume shall hold its value to within 0.01 litres.
    document: dosing.pdf
    page: 2
    section: Totaliser
  - id: TC022
    quote: >-
      Switching the totaliser reset on shall bring the totalised volume to zero within 2 seconds and keep it there for
      as long as the reset stays on.
    document: dosing.pdf
    page: 2
    section: Totaliser
  - id: TC023
    quote: Counting resumes from zero when the reset is released.
    document: dosing.pdf
    page: 2
    section: Totaliser
  - id: TC024
    quote: The totaliser reset must have no effect on the dosing flow or on the flow switch.
    document: dosing.pdf
    page: 2
    section: Totaliser
  - id: TC025
    quote: All wetted parts shall be of PVDF, PTFE or ceramic.
    document: dosing.pdf
    page: 2
    section: Materials and upkeep
    testable: false
    reason: It concerns the materials of the wetted parts, for which the FMU has no variable.
  - id: TC026
    quote: The enclosure of the drive shall be rated IP65.
    document: dosing.pdf
    page: 2
    section: Materials and upkeep
    testable: false
    reason: It concerns the ingress protection rating of the drive enclosure, for which the FMU has no variable.
  - id: TC027
    quote: A fitter should be able to change a diaphragm with ordinary hand tools.
    document: dosing.pdf
    page: 2
    section: Materials and upkeep
    testable: false
    reason: It concerns maintenance with hand tools, which no simulation of this FMU can show.
documents:
  dosing.pdf:
    sha256: a6069c8e70b600afbbae01a8aa029ed6b586f00a57f7cf8eac3b4e2781f053fb
    text: bc0f4f89d3988832541723d50a3ec76e7b4d45c33f1eecf4de2f8ed20cee16cb
    quotes: >-
      q040e5a q09c956 q0b481c q0b63b1 q251299 q279516 q38bcfa q42470b q454347 q4e5a9b q5d7f6b q5ec2aa q71b4c0 q71f704
      q73d2f6 q7ae8ce q82534b q938a8f q9e7742 qa02e5f qb262da qbc1c97 qc37c71 qd5bba2 qe1dca6 qe6fa94 qed7973
interface:
  cmd.en: input boolean
  cmd.nHd: input integer 1
  cmd.rst: input boolean
  cmd.strk: input enumeration
  drv.n_rel: input real 1
  meas.V_dot: output real m3/s
  proc.T_fl: input real K
  proc.p_dis: input real Pa
  sts.fsw: output boolean
  tot.V: output real m3
described:
  cmd.en: '{"nominal": true}'
  cmd.nHd: '{"unit": "1", "range": [1.0, 3.0], "nominal": 2.0}'
  cmd.rst: '{"nominal": false}'
  cmd.strk: '{"nominal": "Medium"}'
  drv.n_rel: '{"range": ["10.0 %", "100.0 %"], "nominal": "60.0 %"}'
  meas.V_dot: '{"range": ["0.0 l/min", "10.0 l/min"]}'
  par.V_dot_hd: '{"nominal": "3.0 l/min"}'
  proc.T_fl: '{"range": ["5.0 °C", "45.0 °C"], "nominal": "20.0 °C"}'
  proc.p_dis: '{"range": ["0.0 bar", "10.0 bar"], "nominal": "4.0 bar"}'
