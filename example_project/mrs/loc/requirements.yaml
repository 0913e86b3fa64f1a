version: 1
requirements:
  - id: REQ-01
    quote: >-
      With constant inputs, the oil temperature shall be within 0.2 K of its set-point no later than 300 s after
      start-up, and shall stay there. During start-up it shall not exceed the set-point by more than 5 K.
    document: loc.pdf
    page: 3
    section: 4.1 Start-up and operating limits
  - id: REQ-02
    quote: >-
      The oil temperature shall remain between 60 °C and 90 °C at all times, start-up included. The cooling water outlet
      temperature shall never fall below 25 °C or rise above 65 °C.
    document: loc.pdf
    page: 3
    section: 4.1 Start-up and operating limits
  - id: REQ-03
    quote: Under no circumstances may the valve position leave the range 0 to 1.
    document: loc.pdf
    page: 3
    section: 4.1 Start-up and operating limits
  - id: REQ-04
    quote: >-
      The unit neither stores nor loses water. At all times the cooling water outlet flow shall equal the cooling water
      inlet flow to within 0.01 kg/s, regardless of the engine load, the set-point and the cooling water inlet
      temperature.
    document: loc.pdf
    page: 3
    section: 4.2 Balances
  - id: REQ-05
    quote: >-
      All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall
      equal T_in + (100 + 300 × L) / (4.18 × m) to within 0.05 K, where T_in is the cooling water inlet temperature in
      °C, L is the engine load and m is the cooling water inlet flow in kg/s.
    document: loc.pdf
    page: 3
    section: 4.2 Balances
  - id: REQ-06
    quote: >-
      At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the
      steady-state valve position shall follow the characteristic Q / (50 × (T_set - T_out) + 0.375 × Q) to within
      0.005, where Q = 100 + 300 × L, L is the engine load, T_set is the oil temperature set-point and T_out is the
      cooling water outlet temperature.
    document: loc.pdf
    page: 3
    section: 4.2 Balances
  - id: REQ-07
    quote: >-
      When the engine load increases, the valve shall settle at a more open position and the cooling water outlet
      temperature shall settle at a higher value. A load reduction shall have the opposite effect.
    document: loc.pdf
    page: 3
    section: 4.3 Steady-state behaviour
  - id: REQ-08
    quote: >-
      Warmer cooling water at the inlet shall, in steady state, result in a higher cooling water outlet temperature, and
      the controller shall compensate by holding the valve further open.
    document: loc.pdf
    page: 3
    section: 4.3 Steady-state behaviour
  - id: REQ-09
    quote: >-
      The greater the cooling water inlet flow, the lower the steady-state cooling water outlet temperature shall be. An
      increase in the inlet flow must not leave the valve further open than before once it has settled.
    document: loc.pdf
    page: 3
    section: 4.3 Steady-state behaviour
  - id: REQ-10
    quote: >-
      Raising the oil temperature set-point shall lead to a higher oil temperature and a smaller valve opening once the
      unit has settled.
    document: loc.pdf
    page: 3
    section: 4.3 Steady-state behaviour
  - id: REQ-11
    quote: >-
      In steady state the cooling water outlet temperature shall be independent of the oil temperature set-point, within
      0.02 K.
    document: loc.pdf
    page: 3
    section: 4.3 Steady-state behaviour
  - id: REQ-12
    quote: >-
      A step increase in engine load of 0.2 or more shall cause a temporary rise in the oil temperature of at least 0.1
      K within 30 s. The steady-state oil temperature, however, shall not depend on the engine load (tolerance 0.05 K).
    document: loc.pdf
    page: 3
    section: 4.3 Steady-state behaviour
  - id: REQ-13
    quote: >-
      After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil
      temperature shall return to within ±0.2 K of the set-point in 240 s or less.
    document: loc.pdf
    page: 3
    section: 4.4 Settling
  - id: REQ-14
    quote: >-
      The valve must not hunt. Within 300 s of a change in any input, the valve position shall have settled to within
      0.005 of its final value.
    document: loc.pdf
    page: 4
    section: 4.4 Settling
  - id: REQ-15
    quote: >-
      The cooling water outlet temperature shall take no longer than 270 s to settle within 0.05 K of its final value
      following a change in any input.
    document: loc.pdf
    page: 4
    section: 4.4 Settling
  - id: REQ-16
    quote: >-
      If the engine load steps up by at least 0.2, the valve position shall increase by at least 0.005 within 15 s. If
      the load steps down by at least 0.2, the valve position shall decrease by at least 0.005 in the same time.
    document: loc.pdf
    page: 4
    section: 4.5 Dynamic response
  - id: REQ-17
    quote: >-
      Within 15 s of a step of 5 K or more in the cooling water inlet temperature, the cooling water outlet temperature
      shall have moved by at least 3 K in the same direction.
    document: loc.pdf
    page: 4
    section: 4.5 Dynamic response
  - id: REQ-18
    quote: >-
      When the set-point is raised or lowered by 2 K or more in one step, the oil temperature shall move at least 1 K
      towards the new value within 30 s.
    document: loc.pdf
    page: 4
    section: 4.5 Dynamic response
  - id: REQ-19
    quote: >-
      No change in engine load, not even a step from zero to full load or a full load rejection, shall drive the oil
      temperature more than 3.5 K away from its set-point.
    document: loc.pdf
    page: 4
    section: 4.5 Dynamic response
  - id: REQ-20
    quote: The heat exchanger plates shall be made of stainless steel, grade 1.4404, with gaskets of nitrile rubber.
    document: loc.pdf
    page: 4
    section: 4.6 Construction and maintenance
    testable: false
    reason: Concerns plate and gasket materials.
  - id: REQ-21
    quote: It shall be possible to open and clean the plate pack without disconnecting any pipework.
    document: loc.pdf
    page: 4
    section: 4.6 Construction and maintenance
    testable: false
    reason: Concerns mechanical access for cleaning.
  - id: REQ-22
    quote: Each unit shall be delivered with a hydrostatic test certificate and a maintenance manual in English.
    document: loc.pdf
    page: 4
    section: 4.6 Construction and maintenance
    testable: false
    reason: Concerns delivery paperwork.
documents:
  loc.pdf:
    sha256: dd37c41625536673c66852bb2a6ee411f1b256673cbe681bd799cb74aeeb541a
    text: 30b67ba5f3f4ce3dc03f2d0c08047f1bcd0a2dc5ec205941903c20aa36539323
    quotes: >-
      q01d512 q2a2f18 q2f76b7 q553f37 q5672d2 q5a3c78 q5d59f1 q67a2d6 q697d8a q792eac q8bd625 q8e2a53 qa47114 qc45b48
      qca7914 qd7e887 qeb21e6 qedbc7d qf2729c qf7d371 qf9a722 qf9e04a
interface:
  engine_load: input real 1
  mass_flow_cooling_liquid_in: input real kg/s
  mass_flow_cooling_liquid_out: output real kg/s
  position_valve: output real 1
  setpoint_temperature_oil: input real degC
  temperature_cooling_liquid_in: input real degC
  temperature_cooling_liquid_out: output real degC
  temperature_oil: output real degC
described:
  conductance_cooler: '{"nominal": 80.0}'
  controller_gain: '{"nominal": 0.06}'
  controller_integral_time: '{"nominal": 20.0}'
  engine_load: '{"range": [0.0, 1.0], "nominal": 0.5}'
  heat_idle: '{"nominal": 100.0}'
  heat_load: '{"nominal": 300.0}'
  mass_flow_cooling_liquid_in: '{"range": [40.0, 80.0], "nominal": 60.0}'
  mass_flow_cooling_liquid_out: '{"range": [40.0, 80.0]}'
  mass_flow_oil: '{"nominal": 25.0}'
  mass_oil_sump: '{"nominal": 400.0}'
  position_valve: '{"range": [0.0, 1.0]}'
  setpoint_temperature_oil: '{"range": ["70.0 °C", "80.0 °C"], "nominal": "75.0 °C", "setpoint": true}'
  temperature_cooling_liquid_in: '{"range": ["30.0 °C", "60.0 °C"], "nominal": "45.0 °C"}'
  temperature_cooling_liquid_out: '{"range": ["25.0 °C", "65.0 °C"]}'
  temperature_oil: '{"range": ["60.0 °C", "90.0 °C"]}'
  temperature_oil_start: '{"nominal": "68.0 °C"}'
  time_constant_valve: '{"nominal": 3.0}'
