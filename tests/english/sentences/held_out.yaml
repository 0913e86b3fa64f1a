# Model-written and model-labelled, with no sight of the grammar. Do not tune on these; write fresh ones after tuning.
fields:
- field: refrigeration
  variables:
  - {name: nComp, causality: input, description: Compressor speed, unit: rpm, min: 900, max: 4500}
  - {name: TAmb, causality: input, description: Ambient temperature, unit: K, min: 273.15, max: 318.15}
  - {name: doorOpen, causality: input, description: Cabinet door open, type: boolean, min: 0, max: 1}
  - {name: dIns, causality: parameter, description: Insulation thickness, unit: m, min: 0.03, max: 0.15}
  - {name: TCab, causality: output, description: Cabinet air temperature, unit: K}
  - {name: pCond, causality: output, description: Condensing pressure, unit: Pa}
  - {name: QEvap, causality: output, description: Cooling capacity, unit: W}
  - {name: PComp, causality: output, description: Compressor power, unit: W}
  - {name: QCond, causality: output, description: Condenser heat rejection, unit: W}
  sentences:
  - text: When the compressor speed is raised, the cabinet air temperature shall drop and the compressor power shall go up.
    testable: true
    claims:
    - {cause: nComp, change: increase, effect: TCab, kind: decreases}
    - {cause: nComp, change: increase, effect: PComp, kind: increases}
  - text: Condensing pressure climbs with ambient temperature.
    testable: true
    claims:
    - {cause: TAmb, change: increase, effect: pCond, kind: increases}
  - text: In steady state the condenser heat rejection equals the cooling capacity plus the compressor power, to within 2 %.
    testable: true
    claims:
    - {cause: null, change: null, effect: QCond, kind: equals, expression: QEvap+PComp, tolerance_percent: 2, steady: true}
  - text: 'Condensing pressure: 24 bar max.'
    testable: true
    claims:
    - {cause: null, change: null, effect: pCond, kind: bounded, max: 2400000}
  - text: Opening the cabinet door causes the cabinet air to warm up.
    testable: true
    claims:
    - {cause: doorOpen, change: increase, effect: TCab, kind: increases}
  - text: Thicker insulation shall result in a lower cabinet air temperature.
    testable: true
    claims:
    - {cause: dIns, change: increase, effect: TCab, kind: decreases}
  - text: While the door is closed and the compressor speed is above 3000 rpm, the cabinet air temperature shall not exceed 5 °C.
    testable: true
    claims:
    - cause: null
      change: null
      effect: TCab
      kind: bounded
      max: 278.15
      conditions: [doorOpen == 0, nComp > 3000]
  - text: After a step in compressor speed, the cabinet air temperature shall have settled within 40 minutes.
    testable: true
    claims:
    - {cause: nComp, change: null, effect: TCab, kind: settles, seconds: 2400}
  - text: A loss of cooling capacity accompanies any reduction in compressor speed.
    testable: true
    claims:
    - {cause: nComp, change: decrease, effect: QEvap, kind: decreases}
  - text: Hotter ambient conditions shall never reduce the power drawn by the compressor.
    testable: true
    claims:
    - {cause: TAmb, change: increase, effect: PComp, kind: not_below}
  - text: The compressor shall draw no more than 1.8 kW.
    testable: true
    claims:
    - {cause: null, change: null, effect: PComp, kind: bounded, max: 1800}
  - text: All refrigerant lines shall be of dehydrated copper tube to EN 12735-1.
    testable: false
    claims: []
  - text: With the evaporator fully iced, the cooling capacity shall remain above 600 W.
    testable: false
    claims: []
  - text: The service technician shall lower the compressor speed before reading the condensing pressure.
    testable: false
    claims: []
  - text: Oil carry-over increases with compressor speed.
    testable: false
    claims: []
- field: tower cranes
  variables:
  - {name: m_load, causality: input, description: Hook load, unit: kg, min: 0, max: 12000}
  - {name: r_trolley, causality: input, description: Trolley radius, unit: m, min: 3, max: 60}
  - {name: u_hoist, causality: input, description: Hoist command, unit: '%', min: 0, max: 100}
  - {name: v_wind, causality: input, description: Wind speed, unit: m/s, min: 0, max: 25}
  - {name: EI_jib, causality: parameter, description: Jib bending stiffness, unit: N.m2, min: 100000000.0, max: 5000000000.0}
  - {name: M_load, causality: output, description: Load moment, unit: kN.m}
  - {name: v_hook, causality: output, description: Hoisting speed, unit: m/s}
  - {name: F_rope, causality: output, description: Rope tension, unit: N}
  - {name: z_tip, causality: output, description: Jib tip deflection, unit: m}
  sentences:
  - text: At a given radius, load moment is directly proportional to hook load.
    testable: true
    claims:
    - {cause: m_load, change: null, effect: M_load, kind: proportional}
  - text: Running the trolley out to a larger radius increases both the load moment and the jib tip deflection.
    testable: true
    claims:
    - {cause: r_trolley, change: increase, effect: M_load, kind: increases}
    - {cause: r_trolley, change: increase, effect: z_tip, kind: increases}
  - text: The hoisting speed shall be unaffected by wind speed.
    testable: true
    claims:
    - {cause: v_wind, change: null, effect: v_hook, kind: independent}
  - text: If the hook load exceeds 8 t, then the hoisting speed shall be limited to 30 m/min.
    testable: true
    claims:
    - cause: null
      change: null
      effect: v_hook
      kind: bounded
      max: 0.5
      conditions: [m_load > 8000]
  - text: The stiffer the jib, the smaller the tip deflection.
    testable: true
    claims:
    - {cause: EI_jib, change: increase, effect: z_tip, kind: decreases}
  - text: A step increase in hoist command produces a momentary peak in rope tension, which then dies away.
    testable: true
    claims:
    - {cause: u_hoist, change: increase, effect: F_rope, kind: rises_transiently}
  - text: Rope tension shall at no time be negative, nor greater than 150 kN.
    testable: true
    claims:
    - {cause: null, change: null, effect: F_rope, kind: bounded, min: 0, max: 150000}
  - text: The hoisting speed shall begin to rise within 400 ms of an increase in the hoist command.
    testable: true
    claims:
    - {cause: u_hoist, change: increase, effect: v_hook, kind: responds, seconds: 0.4, direction: up}
  - text: A heavier hook load must not lead to a higher hoisting speed.
    testable: true
    claims:
    - {cause: m_load, change: increase, effect: v_hook, kind: not_above}
  - text: Jib tip deflection ≤ 900 mm.
    testable: true
    claims:
    - {cause: null, change: null, effect: z_tip, kind: bounded, max: 0.9}
  - text: Steady rope tension does not depend on the trolley radius.
    testable: true
    claims:
    - {cause: r_trolley, change: null, effect: F_rope, kind: independent, steady: true}
  - text: The crane driver shall cease lifting when the wind speed exceeds 20 m/s.
    testable: false
    claims: []
  - text: Hoist ropes are to be inspected for broken wires every 250 operating hours.
    testable: false
    claims: []
  - text: Gusts at high wind speed might add to the jib tip deflection.
    testable: false
    claims: []
- field: fuel cells
  variables:
  - {name: I_stack, causality: input, description: Stack current, unit: A, min: 0, max: 400}
  - {name: mdot_air, causality: input, description: Cathode air mass flow, unit: kg/s, min: 0.01, max: 0.12}
  - {name: Vdot_cool, causality: input, description: Coolant flow rate, unit: m3/s, min: 0.0003, max: 0.003}
  - {name: purge, causality: input, description: Purge valve open, type: boolean, min: 0, max: 1}
  - {name: R_mem, causality: parameter, description: Membrane resistance, unit: Ohm, min: 0.02, max: 0.3}
  - {name: U_stack, causality: output, description: Stack voltage, unit: V}
  - {name: P_el, causality: output, description: Electrical power, unit: W}
  - {name: T_stack, causality: output, description: Stack temperature, unit: K}
  - {name: mdot_H2, causality: output, description: Hydrogen consumption, unit: g/s}
  sentences:
  - text: Stack voltage droops as more current is drawn from the stack.
    testable: true
    claims:
    - {cause: I_stack, change: increase, effect: U_stack, kind: decreases}
  - text: P_el shall be the product of U_stack and I_stack.
    testable: true
    claims:
    - {cause: null, change: null, effect: P_el, kind: equals, expression: U_stack*I_stack}
  - text: With the purge valve closed, hydrogen consumption shall scale linearly through zero with stack current.
    testable: true
    claims:
    - cause: I_stack
      change: null
      effect: mdot_H2
      kind: proportional
      conditions: [purge == 0]
  - text: Provided the coolant flow rate is at least 90 l/min, the stack temperature stays below 85 °C.
    testable: true
    claims:
    - cause: null
      change: null
      effect: T_stack
      kind: bounded
      max: 358.15
      conditions: [Vdot_cool >= 0.0015]
  - text: Hydrogen consumption is higher with the purge valve open than with it shut.
    testable: true
    claims:
    - {cause: purge, change: increase, effect: mdot_H2, kind: increases}
  - text: An increase in membrane resistance shall be reflected in a lower stack voltage and a higher stack temperature.
    testable: true
    claims:
    - {cause: R_mem, change: increase, effect: U_stack, kind: decreases}
    - {cause: R_mem, change: increase, effect: T_stack, kind: increases}
  - text: Supplying more cathode air shall not depress the stack voltage.
    testable: true
    claims:
    - {cause: mdot_air, change: increase, effect: U_stack, kind: not_below}
  - text: The stack runs hotter when the coolant flow is throttled.
    testable: true
    claims:
    - {cause: Vdot_cool, change: decrease, effect: T_stack, kind: increases}
  - text: 'Voltage settling time following a stack current step: < 3 s.'
    testable: true
    claims:
    - {cause: I_stack, change: null, effect: U_stack, kind: settles, seconds: 3}
  - text: The operating window for stack voltage is 220 V to 420 V.
    testable: true
    claims:
    - {cause: null, change: null, effect: U_stack, kind: bounded, min: 220, max: 420}
  - text: Changes in coolant flow rate have no bearing on hydrogen consumption.
    testable: true
    claims:
    - {cause: Vdot_cool, change: null, effect: mdot_H2, kind: independent}
  - text: Stack voltage shall fall as the carbon monoxide content of the fuel rises.
    testable: false
    claims: []
  - text: Bipolar plates are stamped from coated 316L stainless steel.
    testable: false
    claims: []
  - text: The supplier shall provide a plot of stack voltage against stack current with each delivery.
    testable: false
    claims: []
- field: irrigation
  variables:
  - {name: pumpSpeed, causality: input, description: Pump drive frequency, unit: Hz, min: 20, max: 50}
  - {name: valvePos, causality: input, description: Zone valve opening, unit: '%', min: 0, max: 100}
  - {name: rain, causality: input, description: Rainfall intensity, unit: mm/h, min: 0, max: 30}
  - {name: kFilter, causality: parameter, description: Filter loss coefficient, unit: '1', min: 0.5, max: 20}
  - {name: pMain, causality: output, description: Mainline pressure, unit: kPa}
  - {name: qZone, causality: output, description: Zone flow, unit: m3/h}
  - {name: qBypass, causality: output, description: Bypass flow, unit: m3/h}
  - {name: qPump, causality: output, description: Pump discharge flow, unit: m3/h}
  - {name: theta, causality: output, description: Soil moisture, unit: '%'}
  sentences:
  - text: Opening the zone valve further shall raise the zone flow at the expense of mainline pressure.
    testable: true
    claims:
    - {cause: valvePos, change: increase, effect: qZone, kind: increases}
    - {cause: valvePos, change: increase, effect: pMain, kind: decreases}
  - text: Zone flow and bypass flow shall add up to the pump discharge flow.
    testable: true
    claims:
    - {cause: null, change: null, effect: qPump, kind: equals, expression: qZone+qBypass}
  - text: Under no circumstances may the mainline pressure go above 6.5 bar.
    testable: true
    claims:
    - {cause: null, change: null, effect: pMain, kind: bounded, max: 650}
  - text: Heavier rainfall never leaves the soil drier.
    testable: true
    claims:
    - {cause: rain, change: increase, effect: theta, kind: not_below}
  - text: Rainfall intensity influences neither the mainline pressure nor the pump discharge flow.
    testable: true
    claims:
    - {cause: rain, change: null, effect: pMain, kind: independent}
    - {cause: rain, change: null, effect: qPump, kind: independent}
  - text: When the zone valve opening is stepped down, the mainline pressure shall rise within 2 s.
    testable: true
    claims:
    - {cause: valvePos, change: decrease, effect: pMain, kind: responds, seconds: 2, direction: up}
  - text: Less flow reaches the zone with a larger filter loss coefficient.
    testable: true
    claims:
    - {cause: kFilter, change: increase, effect: qZone, kind: decreases}
  - text: At pump drive frequencies of 45 Hz and above, with the zone valve more than 80 % open, the zone flow shall be at least 500 l/min.
    testable: true
    claims:
    - cause: null
      change: null
      effect: qZone
      kind: bounded
      min: 30
      conditions: [pumpSpeed >= 45, valvePos > 80]
  - text: Mainline pressure is lowered by turning down the pump drive frequency.
    testable: true
    claims:
    - {cause: pumpSpeed, change: decrease, effect: pMain, kind: decreases}
  - text: The zone flow shall stabilise no later than half a minute after the zone valve is repositioned.
    testable: true
    claims:
    - {cause: valvePos, change: null, effect: qZone, kind: settles, seconds: 30}
  - text: On sandy plots, soil moisture shall be kept above 18 %.
    testable: false
    claims: []
  - text: Buried pipework shall have a minimum cover of 600 mm.
    testable: false
    claims: []
  - text: Water should be distributed as evenly as is reasonably practicable.
    testable: false
    claims: []
  - text: The grower records soil moisture and rainfall intensity in the field log each morning.
    testable: false
    claims: []
- field: elevators
  variables:
  - {name: vRef, causality: input, description: Speed reference, unit: m/s, min: 0, max: 2.5}
  - {name: mPay, causality: input, description: Car load, unit: kg, min: 0, max: 1000}
  - {name: brakeCmd, causality: input, description: Brake applied, type: boolean, min: 0, max: 1}
  - name: mode
    causality: input
    description: Operating mode
    type: enumeration
    items: {normal: 1, inspection: 2, evacuation: 3}
    min: 1
    max: 3
  - {name: JSheave, causality: parameter, description: Sheave inertia, unit: kg.m2, min: 2, max: 20}
  - {name: vCar, causality: output, description: Car speed, unit: m/s}
  - {name: aCar, causality: output, description: Car acceleration, unit: m/s2}
  - {name: tauMot, causality: output, description: Motor torque, unit: N.m}
  - {name: overload, causality: output, description: Overload indication, type: boolean}
  sentences:
  - text: While in inspection mode, the car speed shall not exceed 0.63 m/s.
    testable: true
    claims:
    - cause: null
      change: null
      effect: vCar
      kind: bounded
      max: 0.63
      conditions: [mode == 2]
  - text: In normal mode with the brake released, the steady-state car speed shall match the speed reference within 0.02 m/s.
    testable: true
    claims:
    - cause: null
      change: null
      effect: vCar
      kind: equals
      expression: vRef
      tolerance: 0.02
      steady: true
      conditions: [mode == 1, brakeCmd == 0]
  - text: Car acceleration shall be kept within ±1.2 m/s².
    testable: true
    claims:
    - {cause: null, change: null, effect: aCar, kind: bounded, min: -1.2, max: 1.2}
  - text: More motor torque is needed as the car load grows.
    testable: true
    claims:
    - {cause: mPay, change: increase, effect: tauMot, kind: increases}
  - text: Upon application of the brake, the car speed shall settle to zero within 2.5 s.
    testable: true
    claims:
    - {cause: brakeCmd, change: increase, effect: vCar, kind: settles, seconds: 2.5, to: 0}
  - text: Whenever the car load is over 880 kg, the overload indication shall be on.
    testable: true
    claims:
    - cause: null
      change: null
      effect: overload
      kind: equals
      expression: '1'
      conditions: [mPay > 880]
  - text: The final car speed shall be the same whatever the car load.
    testable: true
    claims:
    - {cause: mPay, change: null, effect: vCar, kind: independent, steady: true}
  - text: Raising the speed reference gives a temporary increase in car acceleration.
    testable: true
    claims:
    - {cause: vRef, change: increase, effect: aCar, kind: rises_transiently}
  - text: Sheave inertia has no effect on motor torque once steady state has been reached.
    testable: true
    claims:
    - {cause: JSheave, change: null, effect: tauMot, kind: independent, steady: true}
  - text: Switching from normal to inspection mode shall not increase the car speed.
    testable: true
    claims:
    - cause: mode
      change: increase
      effect: vCar
      kind: not_above
      conditions: [mode <= 2]
  - text: Motor torque reacts to a change of speed reference in under 150 ms.
    testable: true
    claims:
    - {cause: vRef, change: null, effect: tauMot, kind: responds, seconds: 0.15}
  - text: The landing doors shall close within 4 s of the last passenger entering.
    testable: false
    claims: []
  - text: A plate stating the rated car load shall be fixed inside the car.
    testable: false
    claims: []
  - text: Passengers should perceive the car acceleration as smooth and reassuring.
    testable: false
    claims: []
- field: steam boilers
  variables:
  - {name: firingRate, causality: input, description: Burner firing rate, unit: '%', min: 10, max: 100}
  - {name: m_steam, causality: input, description: Steam demand, unit: kg/s, min: 0, max: 12}
  - {name: T_fw, causality: input, description: Feedwater temperature, unit: K, min: 333.15, max: 413.15}
  - {name: R_foul, causality: parameter, description: Tube fouling resistance, unit: m2.K/W, min: 0, max: 0.002}
  - {name: p_drum, causality: output, description: Drum pressure, unit: bar}
  - {name: L_drum, causality: output, description: Drum level, unit: m}
  - {name: T_flue, causality: output, description: Flue gas temperature, unit: K}
  - {name: m_fuel, causality: output, description: Fuel flow, unit: kg/s}
  - {name: eta, causality: output, description: Boiler efficiency, unit: '1'}
  sentences:
  - text: A sudden rise in steam demand shall make the drum level swell briefly before it recovers.
    testable: true
    claims:
    - {cause: m_steam, change: increase, effect: L_drum, kind: rises_transiently}
  - text: When steam demand is cut, the drum level shall dip temporarily.
    testable: true
    claims:
    - {cause: m_steam, change: decrease, effect: L_drum, kind: falls_transiently}
  - text: Harder firing of the burner gives higher drum pressure, hotter flue gas and greater fuel flow.
    testable: true
    claims:
    - {cause: firingRate, change: increase, effect: p_drum, kind: increases}
    - {cause: firingRate, change: increase, effect: T_flue, kind: increases}
    - {cause: firingRate, change: increase, effect: m_fuel, kind: increases}
  - text: Tube fouling degrades boiler efficiency and drives up the flue gas temperature.
    testable: true
    claims:
    - {cause: R_foul, change: increase, effect: eta, kind: decreases}
    - {cause: R_foul, change: increase, effect: T_flue, kind: increases}
  - text: Fuel flow shall be in proportion to the burner firing rate (±1.5 %).
    testable: true
    claims:
    - {cause: firingRate, change: null, effect: m_fuel, kind: proportional, tolerance_percent: 1.5}
  - text: To avoid acid condensation, the flue gas shall be no colder than 120 °C at firing rates above 30 %.
    testable: true
    claims:
    - cause: null
      change: null
      effect: T_flue
      kind: bounded
      min: 393.15
      conditions: [firingRate > 30]
  - text: Drum pressure shall reach its new steady value within a quarter of an hour of a firing rate change.
    testable: true
    claims:
    - {cause: firingRate, change: null, effect: p_drum, kind: settles, seconds: 900}
  - text: Colder feedwater lowers the drum pressure.
    testable: true
    claims:
    - {cause: T_fw, change: decrease, effect: p_drum, kind: decreases}
  - text: 'Boiler efficiency, steady state: not less than 88 %.'
    testable: true
    claims:
    - {cause: null, change: null, effect: eta, kind: bounded, min: 0.88, steady: true}
  - text: Drum pressure shall sag if steam demand goes up.
    testable: true
    claims:
    - {cause: m_steam, change: increase, effect: p_drum, kind: decreases}
  - text: The drum pressure must never be allowed to pass 1.8 MPa.
    testable: true
    claims:
    - {cause: null, change: null, effect: p_drum, kind: bounded, max: 18}
  - text: NOx emissions shall stay below 100 mg/Nm³ at every burner firing rate.
    testable: false
    claims: []
  - text: The drum level gauge glass is to be blown down once per shift.
    testable: false
    claims: []
  - text: During bottom blowdown, the drum level shall not fall by more than 50 mm.
    testable: false
    claims: []
  - text: Pressure part welds shall be radiographed in accordance with EN 12953-5.
    testable: false
    claims: []
- field: multirotor drones
  variables:
  - {name: throttle, causality: input, description: Throttle command, unit: '1', min: 0, max: 1}
  - {name: rho, causality: input, description: Air density, unit: kg/m3, min: 0.8, max: 1.3}
  - {name: armed, causality: input, description: Motors armed, type: boolean, min: 0, max: 1}
  - {name: mPayload, causality: parameter, description: Payload mass, unit: kg, min: 0, max: 3}
  - {name: omega, causality: output, description: Rotor speed, unit: rad/s}
  - {name: thrust, causality: output, description: Total thrust, unit: N}
  - {name: iBat, causality: output, description: Battery current, unit: A}
  - {name: uBat, causality: output, description: Battery terminal voltage, unit: V}
  - {name: vz, causality: output, description: Climb rate, unit: m/s}
  sentences:
  - text: While the motors are armed, advancing the throttle shall increase rotor speed and total thrust.
    testable: true
    claims:
    - cause: throttle
      change: increase
      effect: omega
      kind: increases
      conditions: [armed == 1]
    - cause: throttle
      change: increase
      effect: thrust
      kind: increases
      conditions: [armed == 1]
  - text: Thinner air means less thrust.
    testable: true
    claims:
    - {cause: rho, change: decrease, effect: thrust, kind: decreases}
  - text: With the motors disarmed, the throttle command shall have no effect on rotor speed.
    testable: true
    claims:
    - cause: throttle
      change: null
      effect: omega
      kind: independent
      conditions: [armed == 0]
  - text: Rotor speed is capped at 9000 rpm.
    testable: true
    claims:
    - {cause: null, change: null, effect: omega, kind: bounded, max: 942.478}
  - text: The climb rate suffers as payload mass is added.
    testable: true
    claims:
    - {cause: mPayload, change: increase, effect: vz, kind: decreases}
  - text: Within 80 ms of a throttle increase, total thrust shall have risen by at least 2 N.
    testable: true
    claims:
    - {cause: throttle, change: increase, effect: thrust, kind: responds, seconds: 0.08, direction: up, by: 2}
  - text: Backing off the throttle reduces the battery current and lets the terminal voltage recover.
    testable: true
    claims:
    - {cause: throttle, change: decrease, effect: iBat, kind: decreases}
    - {cause: throttle, change: decrease, effect: uBat, kind: increases}
  - text: Battery current shall be 120 A or less, and battery terminal voltage 19.8 V or more.
    testable: true
    claims:
    - {cause: null, change: null, effect: iBat, kind: bounded, max: 120}
    - {cause: null, change: null, effect: uBat, kind: bounded, min: 19.8}
  - text: On disarming, the rotors shall spin down and settle at 0 rad/s within 3 seconds.
    testable: true
    claims:
    - {cause: armed, change: decrease, effect: omega, kind: settles, seconds: 3, to: 0}
  - text: Arming the motors does not lower the battery current.
    testable: true
    claims:
    - {cause: armed, change: increase, effect: iBat, kind: not_below}
  - text: The remote pilot shall confirm that battery terminal voltage is above 24 V before take-off.
    testable: false
    claims: []
  - text: Radio link range shall be at least 5 km with clear line of sight.
    testable: false
    claims: []
  - text: In ground effect, total thrust is up to 10 % greater.
    testable: false
    claims: []
  - text: The airframe arms shall be foldable without tools.
    testable: false
    claims: []
- field: paper machines
  variables:
  - {name: v_wire, causality: input, description: Machine speed, unit: m/min, min: 400, max: 1400}
  - {name: q_stock, causality: input, description: Thick stock flow, unit: l/s, min: 50, max: 300}
  - {name: p_steam, causality: input, description: Dryer steam pressure, unit: kPa, min: 100, max: 600}
  - {name: F_nip, causality: input, description: Press nip load, unit: kN/m, min: 40, max: 120}
  - {name: BW, causality: output, description: Basis weight, unit: g/m2}
  - {name: moist, causality: output, description: Reel moisture, unit: '%'}
  - {name: dry_press, causality: output, description: Dryness after press, unit: '%'}
  - {name: T_cyl, causality: output, description: Dryer cylinder temperature, unit: degC}
  - {name: P_drive, causality: output, description: Drive power, unit: kW}
  sentences:
  - text: Speeding up the machine lowers basis weight while raising drive power.
    testable: true
    claims:
    - {cause: v_wire, change: increase, effect: BW, kind: decreases}
    - {cause: v_wire, change: increase, effect: P_drive, kind: increases}
  - text: Basis weight varies in direct proportion to thick stock flow.
    testable: true
    claims:
    - {cause: q_stock, change: null, effect: BW, kind: proportional}
  - text: Reel moisture is brought down by an increase in dryer steam pressure.
    testable: true
    claims:
    - {cause: p_steam, change: increase, effect: moist, kind: decreases}
  - text: Dryness after the press shall improve with nip load.
    testable: true
    claims:
    - {cause: F_nip, change: increase, effect: dry_press, kind: increases}
  - text: Since the dryers are downstream, dryness after press is insensitive to dryer steam pressure.
    testable: true
    claims:
    - {cause: p_steam, change: null, effect: dry_press, kind: independent}
  - text: For machine speeds between 800 and 1100 m/min, reel moisture shall lie between 5 and 9 %.
    testable: true
    claims:
    - cause: null
      change: null
      effect: moist
      kind: bounded
      min: 5
      max: 9
      conditions: [v_wire >= 800, v_wire <= 1100]
  - text: Dryer cylinder temperature takes at most 6 min to level out after a steam pressure step.
    testable: true
    claims:
    - {cause: p_steam, change: null, effect: T_cyl, kind: settles, seconds: 360}
  - text: A change in thick stock flow shall show up in the basis weight within 45 s.
    testable: true
    claims:
    - {cause: q_stock, change: null, effect: BW, kind: responds, seconds: 45}
  - text: Relieving the press nip load shall not result in a lower reel moisture.
    testable: true
    claims:
    - {cause: F_nip, change: decrease, effect: moist, kind: not_below}
  - text: Installed drive power of 2.4 MW is not to be exceeded.
    testable: true
    claims:
    - {cause: null, change: null, effect: P_drive, kind: bounded, max: 2400}
  - text: Either a higher machine speed or a higher thick stock flow increases the reel moisture.
    testable: true
    claims:
    - {cause: v_wire, change: increase, effect: moist, kind: increases}
    - {cause: q_stock, change: increase, effect: moist, kind: increases}
  - text: Sheet tensile strength rises with press nip load.
    testable: false
    claims: []
  - text: Press felts shall be replaceable within one eight-hour shutdown.
    testable: false
    claims: []
  - text: Basis weight and reel moisture shall be displayed on the control room overview page.
    testable: false
    claims: []
- field: solar inverters
  variables:
  - {name: G, causality: input, description: Irradiance, unit: W/m2, min: 0, max: 1200}
  - {name: T_cell, causality: input, description: Cell temperature, unit: K, min: 253.15, max: 353.15}
  - {name: curtail, causality: input, description: Curtailment active, type: boolean, min: 0, max: 1}
  - {name: Q_ref, causality: input, description: Reactive power setpoint, unit: var, min: -5000, max: 5000}
  - {name: P_dc, causality: output, description: DC input power, unit: W}
  - {name: P_ac, causality: output, description: AC output power, unit: W}
  - {name: P_loss, causality: output, description: Conversion losses, unit: W}
  - {name: Q_ac, causality: output, description: Reactive power output, unit: var}
  - {name: U_dc, causality: output, description: DC link voltage, unit: V}
  sentences:
  - text: AC output power is DC input power less conversion losses.
    testable: true
    claims:
    - {cause: null, change: null, effect: P_ac, kind: equals, expression: P_dc-P_loss}
  - text: As irradiance increases, the AC output power shall either rise or stay the same.
    testable: true
    claims:
    - {cause: G, change: increase, effect: P_ac, kind: not_below}
  - text: Where curtailment is active, the inverter shall deliver at most 6 kW of AC output power.
    testable: true
    claims:
    - cause: null
      change: null
      effect: P_ac
      kind: bounded
      max: 6000
      conditions: [curtail == 1]
  - text: DC link voltage is higher at lower cell temperatures.
    testable: true
    claims:
    - {cause: T_cell, change: decrease, effect: U_dc, kind: increases}
  - text: Following a setpoint step, the reactive power output shall settle to the reactive power setpoint within 10 s, with a tolerance of 100 var.
    testable: true
    claims:
    - {cause: Q_ref, change: null, effect: Q_ac, kind: settles, seconds: 10, to: Q_ref, tolerance: 100}
  - text: Max. DC link voltage 1.0 kV.
    testable: true
    claims:
    - {cause: null, change: null, effect: U_dc, kind: bounded, max: 1000}
  - text: Reactive power output shall be decoupled from cell temperature.
    testable: true
    claims:
    - {cause: T_cell, change: null, effect: Q_ac, kind: independent}
  - text: If curtailment is activated while irradiance is above 900 W/m², the AC output power shall start falling within 200 ms.
    testable: true
    claims:
    - cause: curtail
      change: increase
      effect: P_ac
      kind: responds
      seconds: 0.2
      direction: down
      conditions: [G > 900]
  - text: Unless curtailment is active, a drop in irradiance shall cause a drop in DC input power.
    testable: true
    claims:
    - cause: G
      change: decrease
      effect: P_dc
      kind: decreases
      conditions: [curtail == 0]
  - text: Conversion losses are never less than zero.
    testable: true
    claims:
    - {cause: null, change: null, effect: P_loss, kind: bounded, min: 0}
  - text: When the grid frequency exceeds 50.2 Hz, the AC output power shall be reduced.
    testable: false
    claims: []
  - text: The enclosure shall meet IP65.
    testable: false
    claims: []
  - text: Conversion losses ought to be competitive with those of comparable products.
    testable: false
    claims: []
  - text: Firmware updates shall be digitally signed and shall complete within 5 minutes.
    testable: false
    claims: []
- field: anaesthesia
  variables:
  - {name: FGF, causality: input, description: Fresh gas flow, unit: l/min, min: 0.3, max: 12}
  - {name: dial, causality: input, description: Vaporiser setting, unit: '%', min: 0, max: 8}
  - {name: RR, causality: input, description: Respiratory rate, unit: 1/min, min: 4, max: 40}
  - {name: VT, causality: input, description: Tidal volume, unit: ml, min: 200, max: 900}
  - {name: C_lung, causality: parameter, description: Lung compliance, unit: ml/cmH2O, min: 15, max: 100}
  - {name: Fi_agent, causality: output, description: Inspired agent concentration, unit: '%'}
  - {name: etCO2, causality: output, description: End-tidal CO2, unit: mmHg}
  - {name: P_peak, causality: output, description: Peak airway pressure, unit: cmH2O}
  - {name: MV, causality: output, description: Minute ventilation, unit: l/min}
  sentences:
  - text: Turning up the vaporiser setting enriches the inspired agent concentration.
    testable: true
    claims:
    - {cause: dial, change: increase, effect: Fi_agent, kind: increases}
  - text: Minute ventilation in litres per minute shall equal respiratory rate times tidal volume divided by 1000.
    testable: true
    claims:
    - {cause: null, change: null, effect: MV, kind: equals, expression: RR*VT/1000}
  - text: End-tidal CO2 shall fall in response to an increased respiratory rate.
    testable: true
    claims:
    - {cause: RR, change: increase, effect: etCO2, kind: decreases}
  - text: Reduced lung compliance leads to elevated peak airway pressure.
    testable: true
    claims:
    - {cause: C_lung, change: decrease, effect: P_peak, kind: increases}
  - text: Minute ventilation shall not vary with fresh gas flow.
    testable: true
    claims:
    - {cause: FGF, change: null, effect: MV, kind: independent}
  - text: At fresh gas flows above 4 l/min, the inspired agent concentration shall be steady within 3 min of a vaporiser setting change.
    testable: true
    claims:
    - cause: dial
      change: null
      effect: Fi_agent
      kind: settles
      seconds: 180
      conditions: [FGF > 4]
  - text: For tidal volumes under 0.6 l, peak airway pressure shall remain below 40 cmH2O.
    testable: true
    claims:
    - cause: null
      change: null
      effect: P_peak
      kind: bounded
      max: 40
      conditions: [VT < 600]
  - text: A smaller tidal volume yields a lower peak airway pressure but a higher end-tidal CO2.
    testable: true
    claims:
    - {cause: VT, change: decrease, effect: P_peak, kind: decreases}
    - {cause: VT, change: decrease, effect: etCO2, kind: increases}
  - text: Doubling the respiratory rate doubles the minute ventilation.
    testable: true
    claims:
    - {cause: RR, change: null, effect: MV, kind: proportional}
  - text: When the vaporiser is turned down, a fall in inspired agent concentration shall be evident within 20 s.
    testable: true
    claims:
    - {cause: dial, change: decrease, effect: Fi_agent, kind: responds, seconds: 20, direction: down}
  - text: Cutting back the fresh gas flow shall not raise the inspired agent concentration.
    testable: true
    claims:
    - {cause: FGF, change: decrease, effect: Fi_agent, kind: not_above}
  - text: If end-tidal CO2 exceeds 50 mmHg, the anaesthetist increases the respiratory rate.
    testable: false
    claims: []
  - text: Breathing system components shall be latex-free and autoclavable at 134 °C.
    testable: false
    claims: []
  - text: In some patients a high vaporiser setting could conceivably alter end-tidal CO2.
    testable: false
    claims: []
- field: air compressors
  variables:
  - {name: N_motor, causality: input, description: Motor speed, unit: rpm, min: 1000, max: 6000}
  - {name: airDemand, causality: input, description: Air demand, unit: m3/min, min: 0, max: 15}
  - {name: T_in, causality: input, description: Intake air temperature, unit: degC, min: -10, max: 46}
  - name: fanStage
    causality: input
    description: Cooling fan stage
    type: enumeration
    items: {stopped: 0, low: 1, high: 2}
    min: 0
    max: 2
  - {name: V_rec, causality: parameter, description: Receiver volume, unit: m3, min: 0.5, max: 5}
  - {name: p_rec, causality: output, description: Receiver pressure, unit: Pa}
  - {name: T_dis, causality: output, description: Discharge temperature, unit: degC}
  - {name: FAD, causality: output, description: Free air delivery, unit: m3/min}
  - {name: P_shaft, causality: output, description: Shaft power, unit: kW}
  sentences:
  - text: Free air delivery and shaft power both go up with motor speed.
    testable: true
    claims:
    - {cause: N_motor, change: increase, effect: FAD, kind: increases}
    - {cause: N_motor, change: increase, effect: P_shaft, kind: increases}
  - text: Greater air demand pulls the receiver pressure down.
    testable: true
    claims:
    - {cause: airDemand, change: increase, effect: p_rec, kind: decreases}
  - text: Selecting a higher cooling fan stage shall reduce the discharge temperature.
    testable: true
    claims:
    - {cause: fanStage, change: increase, effect: T_dis, kind: decreases}
  - text: With the cooling fan stage set to high, the discharge temperature shall be under 105 °C.
    testable: true
    claims:
    - cause: null
      change: null
      effect: T_dis
      kind: bounded
      max: 105
      conditions: [fanStage == 2]
  - text: The receiver volume shall make no difference to the steady-state receiver pressure.
    testable: true
    claims:
    - {cause: V_rec, change: null, effect: p_rec, kind: independent, steady: true}
  - text: As long as air demand is below 10 m³/min, receiver pressure shall be held in the range 6.5–8.5 bar.
    testable: true
    claims:
    - cause: null
      change: null
      effect: p_rec
      kind: bounded
      min: 650000
      max: 850000
      conditions: [airDemand < 10]
  - text: The warmer the intake air, the hotter the discharge.
    testable: true
    claims:
    - {cause: T_in, change: increase, effect: T_dis, kind: increases}
  - text: At equilibrium, free air delivery balances air demand to within 3 %.
    testable: true
    claims:
    - {cause: null, change: null, effect: FAD, kind: equals, expression: airDemand, tolerance_percent: 3, steady: true}
  - text: Receiver pressure shall have dropped by 0.1 bar no more than 15 s after an increase in air demand.
    testable: true
    claims:
    - {cause: airDemand, change: increase, effect: p_rec, kind: responds, seconds: 15, direction: down, by: 10000}
  - text: Slowing the motor shall not cause any increase in discharge temperature.
    testable: true
    claims:
    - {cause: N_motor, change: decrease, effect: T_dis, kind: not_above}
  - text: 'Shaft power (absolute maximum): 90 kW.'
    testable: true
    claims:
    - {cause: null, change: null, effect: P_shaft, kind: bounded, max: 90}
  - text: 'Sound pressure level at 1 m: max. 72 dB(A) at full motor speed.'
    testable: false
    claims: []
  - text: At sites more than 1500 m above sea level, free air delivery shall be no less than 11 m³/min.
    testable: false
    claims: []
  - text: The receiver shall be CE marked and supplied with its hydrostatic test certificate.
    testable: false
    claims: []
- field: district heating
  variables:
  - {name: TSup, causality: input, description: Primary supply temperature, unit: K, min: 338.15, max: 393.15}
  - {name: TOut, causality: input, description: Outdoor temperature, unit: K, min: 248.15, max: 293.15}
  - {name: yValve, causality: input, description: Control valve position, unit: '1', min: 0, max: 1}
  - {name: UA_hex, causality: parameter, description: Heat exchanger conductance, unit: W/K, min: 5000, max: 40000}
  - {name: mPri, causality: output, description: Primary mass flow, unit: kg/s}
  - {name: TRet, causality: output, description: Primary return temperature, unit: K}
  - {name: TSec, causality: output, description: Secondary supply temperature, unit: K}
  - {name: QDel, causality: output, description: Delivered heat, unit: kW}
  - {name: dTPri, causality: output, description: Primary temperature difference, unit: K}
  sentences:
  - text: Delivered heat shall increase as the outdoor temperature falls.
    testable: true
    claims:
    - {cause: TOut, change: decrease, effect: QDel, kind: increases}
  - text: Closing the control valve reduces the primary mass flow and, with it, the secondary supply temperature.
    testable: true
    claims:
    - {cause: yValve, change: decrease, effect: mPri, kind: decreases}
    - {cause: yValve, change: decrease, effect: TSec, kind: decreases}
  - text: The primary temperature difference is defined as the primary supply temperature minus the primary return temperature.
    testable: true
    claims:
    - {cause: null, change: null, effect: dTPri, kind: equals, expression: TSup-TRet}
  - text: When the outdoor temperature is below −5 °C, the primary return temperature shall be no higher than 55 °C.
    testable: true
    claims:
    - cause: null
      change: null
      effect: TRet
      kind: bounded
      max: 328.15
      conditions: [TOut < 268.15]
  - text: A lower primary return temperature is obtained with a larger heat exchanger conductance.
    testable: true
    claims:
    - {cause: UA_hex, change: increase, effect: TRet, kind: decreases}
  - text: Elevation of the primary supply temperature shall produce a rise in secondary supply temperature.
    testable: true
    claims:
    - {cause: TSup, change: increase, effect: TSec, kind: increases}
  - text: The secondary supply temperature shall settle to within 0.5 K of its final value inside 5 minutes after a control valve movement.
    testable: true
    claims:
    - {cause: yValve, change: null, effect: TSec, kind: settles, seconds: 300, tolerance: 0.5}
  - text: Primary mass flow shall not exceed 18 t/h.
    testable: true
    claims:
    - {cause: null, change: null, effect: mPri, kind: bounded, max: 5}
  - text: mPri is independent of TOut.
    testable: true
    claims:
    - {cause: TOut, change: null, effect: mPri, kind: independent}
  - text: Opening the control valve shall in no case diminish the delivered heat.
    testable: true
    claims:
    - {cause: yValve, change: increase, effect: QDel, kind: not_below}
  - text: Secondary supply temperature shall be between 30 and 80 °C, and delivered heat shall stay under 0.9 MW.
    testable: true
    claims:
    - {cause: null, change: null, effect: TSec, kind: bounded, min: 303.15, max: 353.15}
    - {cause: null, change: null, effect: QDel, kind: bounded, max: 900}
  - text: Delivered heat is invoiced monthly in arrears.
    testable: false
    claims: []
  - text: The primary return temperature sensor shall be mounted no more than 1 m from the heat exchanger.
    testable: false
    claims: []
  - text: During legionella disinfection the secondary supply temperature shall be at least 70 °C.
    testable: false
    claims: []
  - text: The make-up water flow shall not exceed 2 l/min.
    testable: false
    claims: []
- field: power steering
  variables:
  - {name: tq_driver, causality: input, description: Driver torque, unit: N.m, min: 0, max: 10}
  - {name: v_veh, causality: input, description: Vehicle speed, unit: m/s, min: 0, max: 60}
  - {name: eps_fault, causality: input, description: Assist fault flag, type: boolean, min: 0, max: 1}
  - {name: u_supply, causality: input, description: Supply voltage, unit: V, min: 9, max: 16}
  - {name: k_boost, causality: parameter, description: Boost gain, unit: '1', min: 1, max: 8}
  - {name: tq_assist, causality: output, description: Assist torque, unit: N.m}
  - {name: i_mot, causality: output, description: Motor current, unit: A}
  - {name: F_rack, causality: output, description: Rack force, unit: N}
  - {name: tq_col, causality: output, description: Total column torque, unit: N.m}
  sentences:
  - text: Assist torque shall taper off with increasing vehicle speed.
    testable: true
    claims:
    - {cause: v_veh, change: increase, effect: tq_assist, kind: decreases}
  - text: While no assist fault is flagged, more driver torque shall yield more assist torque.
    testable: true
    claims:
    - cause: tq_driver
      change: increase
      effect: tq_assist
      kind: increases
      conditions: [eps_fault == 0]
  - text: If the assist fault flag is set, then the assist torque shall settle at zero within 100 ms.
    testable: true
    claims:
    - {cause: eps_fault, change: increase, effect: tq_assist, kind: settles, seconds: 0.1, to: 0}
  - text: The sum of driver torque and assist torque gives the total column torque.
    testable: true
    claims:
    - {cause: null, change: null, effect: tq_col, kind: equals, expression: tq_driver+tq_assist}
  - text: Above 120 km/h, assist torque is restricted to 15 Nm.
    testable: true
    claims:
    - cause: null
      change: null
      effect: tq_assist
      kind: bounded
      max: 15
      conditions: [v_veh > 33.3333]
  - text: Supply voltage variations between 11 V and 15 V shall not alter the rack force.
    testable: true
    claims:
    - cause: u_supply
      change: null
      effect: F_rack
      kind: independent
      conditions: [u_supply >= 11, u_supply <= 15]
  - text: Calibrating a higher boost gain increases motor current as well as rack force.
    testable: true
    claims:
    - {cause: k_boost, change: increase, effect: i_mot, kind: increases}
    - {cause: k_boost, change: increase, effect: F_rack, kind: increases}
  - text: 'Response time, driver torque step to motor current: 20 ms or better.'
    testable: true
    claims:
    - {cause: tq_driver, change: null, effect: i_mot, kind: responds, seconds: 0.02}
  - text: The magnitude of the rack force shall not surpass 12 kN.
    testable: true
    claims:
    - {cause: null, change: null, effect: F_rack, kind: bounded, min: -12000, max: 12000}
  - text: A sagging supply voltage shall never produce additional assist torque.
    testable: true
    claims:
    - {cause: u_supply, change: decrease, effect: tq_assist, kind: not_above}
  - text: Clearing the assist fault flag shall raise the rack force, provided that driver torque is greater than 2 Nm.
    testable: true
    claims:
    - cause: eps_fault
      change: decrease
      effect: F_rack
      kind: increases
      conditions: [tq_driver > 2]
  - text: The assist torque function shall be developed to ASIL D in accordance with ISO 26262.
    testable: false
    claims: []
  - text: On-centre steering feel shall be natural at any vehicle speed.
    testable: false
    claims: []
  - text: Yaw rate shall respond to driver torque within 150 ms.
    testable: false
    claims: []
- field: mining conveyors
  variables:
  - {name: feed, causality: input, description: Ore feed rate, unit: t/h, min: 0, max: 4000}
  - {name: v_set, causality: input, description: Belt speed setpoint, unit: m/s, min: 1, max: 6}
  - {name: eStop, causality: input, description: Emergency stop, type: boolean, min: 0, max: 1}
  - {name: incline, causality: parameter, description: Conveyor inclination, unit: deg, min: 0, max: 16}
  - {name: f_idler, causality: parameter, description: Idler friction factor, unit: '1', min: 0.012, max: 0.035}
  - {name: v_belt, causality: output, description: Belt speed, unit: m/s}
  - {name: T_belt, causality: output, description: Belt tension, unit: kN}
  - {name: P_motor, causality: output, description: Motor power, unit: kW}
  - {name: q_out, causality: output, description: Discharge rate, unit: t/h}
  sentences:
  - text: Feeding more ore puts more tension in the belt and demands more motor power.
    testable: true
    claims:
    - {cause: feed, change: increase, effect: T_belt, kind: increases}
    - {cause: feed, change: increase, effect: P_motor, kind: increases}
  - text: Once conditions are steady, and with the emergency stop inactive, the discharge rate shall be equal to the ore feed rate.
    testable: true
    claims:
    - cause: null
      change: null
      effect: q_out
      kind: equals
      expression: feed
      steady: true
      conditions: [eStop == 0]
  - text: When the emergency stop is triggered, the belt speed shall settle to 0 m/s in 12 s or less.
    testable: true
    claims:
    - {cause: eStop, change: increase, effect: v_belt, kind: settles, seconds: 12, to: 0}
  - text: A steeper conveyor inclination calls for higher motor power.
    testable: true
    claims:
    - {cause: incline, change: increase, effect: P_motor, kind: increases}
  - text: Motor power savings result from a reduction of the idler friction factor.
    testable: true
    claims:
    - {cause: f_idler, change: decrease, effect: P_motor, kind: decreases}
  - text: Lowering the belt speed setpoint causes a short-lived drop in discharge rate.
    testable: true
    claims:
    - {cause: v_set, change: decrease, effect: q_out, kind: falls_transiently}
  - text: Belt speed shall hold regardless of ore feed rate.
    testable: true
    claims:
    - {cause: feed, change: null, effect: v_belt, kind: independent}
  - text: 'Belt tension: min. 40 kN (sag limit), max. 650 kN (splice limit).'
    testable: true
    claims:
    - {cause: null, change: null, effect: T_belt, kind: bounded, min: 40, max: 650}
  - text: The belt speed shall converge on its setpoint, ±2 %, within one minute of a setpoint change.
    testable: true
    claims:
    - {cause: v_set, change: null, effect: v_belt, kind: settles, seconds: 60, to: v_set, tolerance_percent: 2}
  - text: For ore feed rates up to 3000 t/h, motor power shall not be more than 1.5 MW.
    testable: true
    claims:
    - cause: null
      change: null
      effect: P_motor
      kind: bounded
      max: 1500
      conditions: [feed <= 3000]
  - text: Emergency stop pull cords shall be fitted along both sides of the walkway.
    testable: false
    claims: []
  - text: When the ore is wet, the belt speed shall be kept below 4 m/s.
    testable: false
    claims: []
  - text: It may become possible to increase the ore feed rate in a later project phase.
    testable: false
    claims: []
  - text: Belt cover wear shall not increase with belt speed.
    testable: false
    claims: []
  - text: Belt tension calculations shall be submitted to the owner's engineer for approval.
    testable: false
    claims: []
