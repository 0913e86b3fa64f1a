# Model-written and model-labelled. The grammar was tuned on these sentences.
fields:
  - field: hydraulics
    variables:
      - {name: i_coil, causality: input, unit: A, description: Solenoid current, min: 0, max: 2}
      - {name: p_supply, causality: input, unit: bar, description: Supply pressure, min: 50, max: 250}
      - {name: T_oil, causality: input, unit: degC, description: Oil temperature, min: 10, max: 80}
      - {name: F_load, causality: input, unit: kN, description: External load force on the piston rod, min: 0, max: 50}
      - {name: bypass_open, causality: input, type: boolean, description: Bypass valve open}
      - {name: A_piston, causality: parameter, unit: cm2, description: Piston area, min: 10, max: 100}
      - {name: q, causality: output, unit: L/min, description: Flow through the valve}
      - {name: v_rod, causality: output, unit: m/s, description: Piston rod velocity}
      - {name: p_A, causality: output, unit: bar, description: Pressure in chamber A}
      - {name: q_leak, causality: output, unit: L/min, description: Internal leakage flow}
      - {name: P_hyd, causality: output, unit: kW, description: Hydraulic power}
    sentences:
      - text: Raising the solenoid current shall increase the flow.
        testable: true
        claims:
          - {cause: i_coil, change: increase, effect: q, kind: increases}
      - text: The higher the oil temperature, the greater the internal leakage.
        testable: true
        claims:
          - {cause: T_oil, change: increase, effect: q_leak, kind: increases}
      - text: An increase in supply pressure must never reduce the rod velocity.
        testable: true
        claims:
          - {cause: p_supply, change: increase, effect: v_rod, kind: not_below}
      - text: Provided the supply pressure exceeds 100 bar, more coil current yields a faster rod.
        testable: true
        claims:
          - {cause: i_coil, change: increase, effect: v_rod, kind: increases, conditions: [p_supply > 100]}
      - text: The pressure in chamber A shall under no circumstances exceed 280 bar.
        testable: true
        claims:
          - {cause: null, change: null, effect: p_A, kind: bounded, max: 280}
      - text: Opening the bypass valve shall slow the piston down.
        testable: true
        claims:
          - {cause: bypass_open, change: increase, effect: v_rod, kind: decreases}
      - text: A larger piston area results in a lower chamber A pressure for the same load.
        testable: true
        claims:
          - {cause: A_piston, change: increase, effect: p_A, kind: decreases}
      - text: The rod velocity shall settle to within 2 % of its final value no later than 300 ms after a step in solenoid current.
        testable: true
        claims:
          - {cause: i_coil, change: null, effect: v_rod, kind: settles, seconds: 0.3, tolerance_percent: 2}
      - text: Hydraulic power shall equal supply pressure times valve flow divided by 600.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_hyd, kind: equals, expression: p_supply*q/600}
      - text: With zero solenoid current the flow through the valve shall be less than 0.1 L/min.
        testable: true
        claims:
          - {cause: null, change: null, effect: q, kind: bounded, max: 0.1, conditions: [i_coil == 0]}
      - text: Heavier loads push the chamber A pressure up and the rod speed down.
        testable: true
        claims:
          - {cause: F_load, change: increase, effect: p_A, kind: increases}
          - {cause: F_load, change: increase, effect: v_rod, kind: decreases}
      - text: The leakage flow is directly proportional to the supply pressure.
        testable: true
        claims:
          - {cause: p_supply, change: increase, effect: q_leak, kind: proportional}
      - text: Flow shall begin to rise within 50 ms of the solenoid current being increased.
        testable: true
        claims:
          - {cause: i_coil, change: increase, effect: q, kind: responds, seconds: 0.05, direction: up}
      - text: All hoses shall be rated for at least 350 bar.
        testable: false
        claims: []
      - text: The oil temperature shall be kept between 10 °C and 80 °C by the customer.
        testable: false
        claims: []
      - text: The valve body shall be painted blue.
        testable: false
        claims: []
      - text: The return line pressure shall not exceed 5 bar.
        testable: false
        claims: []
  - field: building heating
    variables:
      - {name: T_out, causality: input, unit: degC, description: Outdoor air temperature, min: -20, max: 35}
      - {name: T_set, causality: input, unit: degC, description: Room temperature set-point, min: 16, max: 26}
      - {name: n_occ, causality: input, type: integer, description: Number of occupants, min: 0, max: 30}
      - {name: G_sol, causality: input, unit: W/m2, description: Solar irradiance, min: 0, max: 1000}
      - {name: windowOpen, causality: input, type: boolean, description: True while the window is open}
      - {name: mode, causality: input, type: enumeration, description: Operating mode, items: ['off', eco, comfort]}
      - {name: UA, causality: parameter, unit: W/K, description: Envelope heat loss coefficient, min: 50, max: 400}
      - {name: T_room, causality: output, unit: degC, description: Room air temperature}
      - {name: Q_heat, causality: output, unit: W, description: Heating power delivered by the radiator}
      - {name: co2, causality: output, unit: ppm, description: CO2 concentration in the room}
      - {name: u_valve, causality: output, unit: '1', description: Radiator valve position, min: 0, max: 1}
    sentences:
      - text: When it gets colder outside, the heating power shall go up.
        testable: true
        claims:
          - {cause: T_out, change: decrease, effect: Q_heat, kind: increases}
      - text: More occupants mean a higher CO2 concentration.
        testable: true
        claims:
          - {cause: n_occ, change: increase, effect: co2, kind: increases}
      - text: The CO2 level shall not depend on the outdoor temperature.
        testable: true
        claims:
          - {cause: T_out, change: null, effect: co2, kind: independent}
      - text: In steady state, the room temperature shall be within 0.5 K of the set-point.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_room, kind: equals, expression: T_set, tolerance: 0.5, steady: true}
      - text: Following a set-point change, the room temperature shall reach the new set-point, within ±0.3 °C, in at most 45 minutes.
        testable: true
        claims:
          - {cause: T_set, change: null, effect: T_room, kind: settles, to: T_set, tolerance: 0.3, seconds: 2700}
      - text: Opening the window causes a temporary drop in room temperature.
        testable: true
        claims:
          - {cause: windowOpen, change: increase, effect: T_room, kind: falls_transiently}
      - text: While the window is closed, stronger solar irradiance shall reduce the heating power.
        testable: true
        claims:
          - {cause: G_sol, change: increase, effect: Q_heat, kind: decreases, conditions: [windowOpen == false]}
      - text: In off mode the heating power shall be zero.
        testable: true
        claims:
          - {cause: null, change: null, effect: Q_heat, kind: equals, expression: 0, conditions: [mode == off]}
      - text: Switching from eco to comfort mode shall raise the room temperature.
        testable: true
        claims:
          - {cause: mode, change: increase, effect: T_room, kind: increases}
      - text: The radiator valve position is limited to the range 0–1.
        testable: true
        claims:
          - {cause: null, change: null, effect: u_valve, kind: bounded, min: 0, max: 1}
      - text: A building with a higher heat loss coefficient needs more heating power.
        testable: true
        claims:
          - {cause: UA, change: increase, effect: Q_heat, kind: increases}
      - text: Lowering the set-point shall not increase the heating power.
        testable: true
        claims:
          - {cause: T_set, change: decrease, effect: Q_heat, kind: not_above}
      - text: Solar irradiance has no influence whatsoever on the CO2 concentration.
        testable: true
        claims:
          - {cause: G_sol, change: null, effect: co2, kind: independent}
      - text: Unless the window is open, the CO2 concentration rises with the number of occupants.
        testable: true
        claims:
          - {cause: n_occ, change: increase, effect: co2, kind: increases, conditions: [windowOpen == false]}
      - text: Occupants should find the room comfortable.
        testable: false
        claims: []
      - text: The thermostat shall display the room temperature with one decimal place.
        testable: false
        claims: []
      - text: The room temperature shall be logged every 60 seconds.
        testable: false
        claims: []
  - field: electric drive
    variables:
      - {name: u_dc, causality: input, unit: V, description: DC link voltage, min: 200, max: 800}
      - {name: tau_load, causality: input, unit: N.m, description: Load torque, min: 0, max: 200}
      - {name: w_ref, causality: input, unit: rpm, description: Speed reference, min: 0, max: 6000}
      - {name: T_amb, causality: input, unit: degC, description: Ambient temperature, min: -20, max: 50}
      - {name: enable, causality: input, type: boolean, description: Inverter enable}
      - {name: J, causality: parameter, unit: kg.m2, description: Rotor inertia, min: 0.01, max: 1}
      - {name: w, causality: output, unit: rpm, description: Shaft speed}
      - {name: i_s, causality: output, unit: A, description: Stator current (RMS)}
      - {name: T_wind, causality: output, unit: degC, description: Winding temperature}
      - {name: P_el, causality: output, unit: W, description: Electrical input power}
      - {name: P_mech, causality: output, unit: W, description: Mechanical output power}
      - {name: P_loss, causality: output, unit: W, description: Total losses}
    sentences:
      - text: If the load torque increases, then the drive shall draw a higher stator current.
        testable: true
        claims:
          - {cause: tau_load, change: increase, effect: i_s, kind: increases}
      - text: A sudden load increase shall cause the speed to dip briefly before it returns to the reference.
        testable: true
        claims:
          - {cause: tau_load, change: increase, effect: w, kind: falls_transiently}
          - {cause: tau_load, change: increase, effect: w, kind: settles, to: w_ref}
      - text: The steady-state speed is unaffected by variations in the DC link voltage.
        testable: true
        claims:
          - {cause: u_dc, change: null, effect: w, kind: independent, steady: true}
      - text: The electrical input power shall equal the sum of the mechanical output power and the losses.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_el, kind: equals, expression: P_mech + P_loss}
      - text: Winding temperature goes up with both ambient temperature and load torque.
        testable: true
        claims:
          - {cause: T_amb, change: increase, effect: T_wind, kind: increases}
          - {cause: tau_load, change: increase, effect: T_wind, kind: increases}
      - text: The stator current shall be limited to 150 A in order to protect the inverter.
        testable: true
        claims:
          - {cause: null, change: null, effect: i_s, kind: bounded, max: 150}
      - text: Doubling the load torque doubles the mechanical power.
        testable: true
        claims:
          - {cause: tau_load, change: increase, effect: P_mech, kind: proportional}
      - text: When the inverter is disabled, the stator current shall fall to zero within 20 ms.
        testable: true
        claims:
          - {cause: enable, change: decrease, effect: i_s, kind: settles, to: 0, seconds: 0.02}
      - text: The motor speed shall track the speed reference with a steady-state error of no more than 5 rpm.
        testable: true
        claims:
          - {cause: null, change: null, effect: w, kind: equals, expression: w_ref, tolerance: 5, steady: true}
      - text: Losses can never be negative.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_loss, kind: bounded, min: 0}
      - text: A reduction of the ambient temperature leads to a cooler winding.
        testable: true
        claims:
          - {cause: T_amb, change: decrease, effect: T_wind, kind: decreases}
      - text: The speed shall respond to a step in the speed reference within 10 ms.
        testable: true
        claims:
          - {cause: w_ref, change: null, effect: w, kind: responds, seconds: 0.01}
      - text: For load torques below 100 N·m, the winding temperature shall stay under 120 °C.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_wind, kind: bounded, max: 120, conditions: [tau_load < 100]}
      - text: The final speed does not depend on the rotor inertia.
        testable: true
        claims:
          - {cause: J, change: null, effect: w, kind: independent, steady: true}
      - text: The drive shall comply with IEC 61800-3.
        testable: false
        claims: []
      - text: The bearing temperature shall not exceed 95 °C.
        testable: false
        claims: []
      - text: The load torque may vary between 0 and 200 N·m.
        testable: false
        claims: []
  - field: battery
    variables:
      - {name: I_dis, causality: input, unit: A, description: Discharge current, min: 0, max: 200}
      - {name: T_cool, causality: input, unit: degC, description: Coolant inlet temperature, min: 10, max: 40}
      - {name: mdot_cool, causality: input, unit: kg/s, description: Coolant mass flow rate, min: 0.01, max: 0.5}
      - {name: R_int, causality: parameter, unit: Ohm, description: Internal resistance, min: 0.01, max: 0.2}
      - {name: C_nom, causality: parameter, unit: A.h, description: Nominal capacity, min: 20, max: 200}
      - {name: V_term, causality: output, unit: V, description: Terminal voltage}
      - {name: SOC, causality: output, unit: '%', description: State of charge, min: 0, max: 100}
      - {name: T_cell, causality: output, unit: degC, description: Cell temperature}
      - {name: Q_gen, causality: output, unit: W, description: Heat generation rate}
      - {name: overTemp, causality: output, type: boolean, description: Over-temperature alarm}
    sentences:
      - text: Terminal voltage falls as discharge current rises.
        testable: true
        claims:
          - {cause: I_dis, change: increase, effect: V_term, kind: decreases}
      - text: The cells run hotter when the coolant flow is reduced.
        testable: true
        claims:
          - {cause: mdot_cool, change: decrease, effect: T_cell, kind: increases}
      - text: Heat generation shall equal the internal resistance multiplied by the square of the discharge current.
        testable: true
        claims:
          - {cause: null, change: null, effect: Q_gen, kind: equals, expression: R_int*I_dis^2}
      - text: The state of charge shall always lie between 0 % and 100 %.
        testable: true
        claims:
          - {cause: null, change: null, effect: SOC, kind: bounded, min: 0, max: 100}
      - text: All other things being equal, a pack with a larger capacity ends up with a higher state of charge.
        testable: true
        claims:
          - {cause: C_nom, change: increase, effect: SOC, kind: increases}
      - text: Neither the coolant temperature nor the coolant flow shall affect the state of charge.
        testable: true
        claims:
          - {cause: T_cool, change: null, effect: SOC, kind: independent}
          - {cause: mdot_cool, change: null, effect: SOC, kind: independent}
      - text: Drawing more current depletes the battery faster, so the SOC is lower at the end of the run.
        testable: true
        claims:
          - {cause: I_dis, change: increase, effect: SOC, kind: decreases}
      - text: The over-temperature alarm shall be active whenever the cell temperature is above 60 °C.
        testable: true
        claims:
          - {cause: null, change: null, effect: overTemp, kind: equals, expression: 1, conditions: [T_cell > 60]}
      - text: Higher internal resistance → lower terminal voltage, more heat.
        testable: true
        claims:
          - {cause: R_int, change: increase, effect: V_term, kind: decreases}
          - {cause: R_int, change: increase, effect: Q_gen, kind: increases}
      - text: Increasing the coolant flow shall under no circumstances make the cells warmer.
        testable: true
        claims:
          - {cause: mdot_cool, change: increase, effect: T_cell, kind: not_above}
      - text: V_term shall not drop below 280 V as long as I_dis ≤ 150 A.
        testable: true
        claims:
          - {cause: null, change: null, effect: V_term, kind: bounded, min: 280, conditions: [I_dis <= 150]}
      - text: A 5 K rise in coolant inlet temperature shall raise the cell temperature by at least 3 K.
        testable: true
        claims:
          - {cause: T_cool, change: increase, effect: T_cell, kind: increases, by: 3}
      - text: The heat generated is proportional to the square of the discharge current.
        testable: true
        claims:
          - {cause: I_dis, change: increase, effect: Q_gen, kind: proportional}
      - text: The pack shall survive 2000 charge cycles.
        testable: false
        claims: []
      - text: Cell temperature is an important factor in ageing.
        testable: false
        claims: []
      - text: The supplier shall document how the terminal voltage depends on the discharge current.
        testable: false
        claims: []
  - field: vehicle dynamics
    variables:
      - {name: accPedal, causality: input, unit: '%', description: Accelerator pedal position, min: 0, max: 100}
      - {name: brakePedal, causality: input, unit: '%', description: Brake pedal position, min: 0, max: 100}
      - {name: roadGrade, causality: input, unit: '%', description: Road gradient, min: -10, max: 10}
      - {name: v_wind, causality: input, unit: m/s, description: Headwind speed, min: 0, max: 20}
      - {name: m_veh, causality: parameter, unit: kg, description: Vehicle mass, min: 1000, max: 2500}
      - {name: c_d, causality: parameter, description: Drag coefficient, min: 0.2, max: 0.5}
      - {name: v_veh, causality: output, unit: km/h, description: Vehicle speed}
      - {name: a_veh, causality: output, unit: m/s2, description: Longitudinal acceleration}
      - {name: fuelRate, causality: output, unit: L/h, description: Fuel consumption rate}
      - {name: F_drag, causality: output, unit: N, description: Aerodynamic drag force}
    sentences:
      - text: Pressing the accelerator pedal further shall make the vehicle go faster.
        testable: true
        claims:
          - {cause: accPedal, change: increase, effect: v_veh, kind: increases}
      - text: On a steeper road the vehicle speed shall be lower.
        testable: true
        claims:
          - {cause: roadGrade, change: increase, effect: v_veh, kind: decreases}
      - text: A heavier vehicle accelerates more slowly.
        testable: true
        claims:
          - {cause: m_veh, change: increase, effect: a_veh, kind: decreases}
      - text: The fuel consumption shall not decrease when the accelerator pedal position is increased.
        testable: true
        claims:
          - {cause: accPedal, change: increase, effect: fuelRate, kind: not_below}
      - text: With the brake pedal released, a stronger headwind reduces the final vehicle speed.
        testable: true
        claims:
          - {cause: v_wind, change: increase, effect: v_veh, kind: decreases, conditions: [brakePedal == 0]}
      - text: Longitudinal acceleration shall remain within ±9 m/s² at all times.
        testable: true
        claims:
          - {cause: null, change: null, effect: a_veh, kind: bounded, min: -9, max: 9}
      - text: The vehicle shall begin to slow down within 0.3 s of the brake pedal being pressed.
        testable: true
        claims:
          - {cause: brakePedal, change: increase, effect: v_veh, kind: responds, seconds: 0.3, direction: down}
      - text: Top speed is capped at 180 km/h.
        testable: true
        claims:
          - {cause: null, change: null, effect: v_veh, kind: bounded, max: 180}
      - text: Reducing the drag coefficient shall bring about a reduction in drag force and an increase in vehicle speed.
        testable: true
        claims:
          - {cause: c_d, change: decrease, effect: F_drag, kind: decreases}
          - {cause: c_d, change: decrease, effect: v_veh, kind: increases}
      - text: A step on the accelerator produces a short-lived increase in acceleration.
        testable: true
        claims:
          - {cause: accPedal, change: increase, effect: a_veh, kind: rises_transiently}
      - text: The driver shall be able to override the cruise control at any time.
        testable: false
        claims: []
      - text: As the vehicle speed rises, the ride should feel stable.
        testable: false
        claims: []
  - field: process tank
    variables:
      - {name: F_in, causality: input, unit: m3/h, description: Feed flow rate, min: 0, max: 20}
      - {name: c_in, causality: input, unit: mol/L, description: Feed concentration, min: 0, max: 2}
      - {name: T_j, causality: input, unit: K, description: Jacket temperature, min: 280, max: 380}
      - {name: x_out, causality: input, unit: '%', description: Outlet valve opening, min: 0, max: 100}
      - {name: agitator, causality: input, type: boolean, description: Agitator running}
      - {name: k0, causality: parameter, unit: 1/s, description: Reaction rate constant, min: 0.01, max: 1}
      - {name: h, causality: output, unit: m, description: Liquid level in the tank}
      - {name: F_out, causality: output, unit: m3/h, description: Outlet flow rate}
      - {name: c_out, causality: output, unit: mol/L, description: Outlet concentration of the reactant}
      - {name: T_r, causality: output, unit: K, description: Reactor temperature}
      - {name: X, causality: output, unit: '1', description: Conversion}
    sentences:
      - text: At equilibrium the outflow matches the feed flow to within 1 %.
        testable: true
        claims:
          - {cause: null, change: null, effect: F_out, kind: equals, expression: F_in, tolerance_percent: 1, steady: true}
      - text: Opening the outlet valve further lowers the tank level.
        testable: true
        claims:
          - {cause: x_out, change: increase, effect: h, kind: decreases}
      - text: Throttling the outlet valve shall cause the level to rise.
        testable: true
        claims:
          - {cause: x_out, change: decrease, effect: h, kind: increases}
      - text: The reactor temperature shall not rise above 120 °C.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_r, kind: bounded, max: 393.15}
      - text: Conversion improves as the jacket temperature is raised.
        testable: true
        claims:
          - {cause: T_j, change: increase, effect: X, kind: increases}
      - text: The outlet concentration shall never exceed the feed concentration.
        testable: true
        claims:
          - {cause: null, change: null, effect: c_out, kind: bounded, max: c_in}
      - text: The level is insensitive to changes in feed concentration.
        testable: true
        claims:
          - {cause: c_in, change: null, effect: h, kind: independent}
      - text: After a disturbance in the feed flow, the level shall stabilise within 20 min.
        testable: true
        claims:
          - {cause: F_in, change: null, effect: h, kind: settles, seconds: 1200}
      - text: Starting the agitator shall increase conversion and decrease the outlet concentration.
        testable: true
        claims:
          - {cause: agitator, change: increase, effect: X, kind: increases}
          - {cause: agitator, change: increase, effect: c_out, kind: decreases}
      - text: When the outlet valve is fully closed, the outlet flow shall be zero.
        testable: true
        claims:
          - {cause: null, change: null, effect: F_out, kind: equals, expression: 0, conditions: [x_out == 0]}
      - text: The outlet concentration scales linearly with the feed concentration.
        testable: true
        claims:
          - {cause: c_in, change: increase, effect: c_out, kind: proportional}
      - text: Opening the outlet valve initially increases the outflow, but has no lasting effect on it.
        testable: true
        claims:
          - {cause: x_out, change: increase, effect: F_out, kind: rises_transiently}
          - {cause: x_out, change: increase, effect: F_out, kind: independent, steady: true}
      - text: The level rises with the feed flow and falls with the outlet valve opening.
        testable: true
        claims:
          - {cause: F_in, change: increase, effect: h, kind: increases}
          - {cause: x_out, change: increase, effect: h, kind: decreases}
      - text: The tank shall be cleaned after each batch.
        testable: false
        claims: []
      - text: If the level is too high, an operator shall be notified.
        testable: false
        claims: []
  - field: power system
    variables:
      - {name: P_load, causality: input, unit: MW, description: Electrical load demand, min: 0, max: 100}
      - {name: P_wind, causality: input, unit: MW, description: Wind farm infeed, min: 0, max: 40}
      - {name: V_ref, causality: input, unit: pu, description: Voltage set-point, min: 0.9, max: 1.1}
      - {name: breakerClosed, causality: input, type: boolean, description: Tie-line breaker closed}
      - {name: H, causality: parameter, unit: s, description: Inertia constant, min: 2, max: 10}
      - {name: droop, causality: parameter, unit: '%', description: Governor droop, min: 2, max: 8}
      - {name: f, causality: output, unit: Hz, description: Grid frequency}
      - {name: P_gen, causality: output, unit: MW, description: Generator active power}
      - {name: V_bus, causality: output, unit: pu, description: Bus voltage}
      - {name: P_tie, causality: output, unit: MW, description: Tie-line power flow}
    sentences:
      - text: Grid frequency must stay within 49.5 Hz to 50.5 Hz.
        testable: true
        claims:
          - {cause: null, change: null, effect: f, kind: bounded, min: 49.5, max: 50.5}
      - text: Any increase in wind infeed shall be met by a decrease in generator power.
        testable: true
        claims:
          - {cause: P_wind, change: increase, effect: P_gen, kind: decreases}
      - text: Within 30 s after a load step the frequency shall have recovered to 50 Hz ± 0.05 Hz.
        testable: true
        claims:
          - {cause: P_load, change: null, effect: f, kind: settles, to: 50, tolerance: 0.05, seconds: 30}
      - text: When the breaker is open, the tie-line flow shall be zero.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_tie, kind: equals, expression: 0, conditions: [breakerClosed == false]}
      - text: In steady state, generator power equals load demand minus wind infeed.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_gen, kind: equals, expression: P_load - P_wind, steady: true}
      - text: The bus voltage shall follow its set-point to within 0.01 pu once transients have died out.
        testable: true
        claims:
          - {cause: null, change: null, effect: V_bus, kind: equals, expression: V_ref, tolerance: 0.01, steady: true}
      - text: Shedding load makes the frequency rise momentarily.
        testable: true
        claims:
          - {cause: P_load, change: decrease, effect: f, kind: rises_transiently}
      - text: Changing the voltage set-point shall leave the frequency unchanged.
        testable: true
        claims:
          - {cause: V_ref, change: null, effect: f, kind: independent}
      - text: The generator shall start to pick up power within 2 seconds of an increase in load.
        testable: true
        claims:
          - {cause: P_load, change: increase, effect: P_gen, kind: responds, seconds: 2, direction: up}
      - text: Verify that the generator output does not exceed 120 MW.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_gen, kind: bounded, max: 120}
      - text: The frequency shall not deviate from 50 Hz by more than 0.8 Hz.
        testable: true
        claims:
          - {cause: null, change: null, effect: f, kind: bounded, min: 49.2, max: 50.8}
      - text: Protection settings shall be agreed with the grid operator.
        testable: false
        claims: []
      - text: The frequency shall be measured with an accuracy of 10 mHz.
        testable: false
        claims: []
  - field: pharmacokinetics
    variables:
      - {name: infusion_rate, causality: input, unit: mg/h, description: Drug infusion rate, min: 0, max: 100}
      - {name: clearance, causality: parameter, unit: L/h, description: Renal clearance, min: 1, max: 20}
      - {name: body_weight, causality: parameter, unit: kg, description: Patient body weight, min: 40, max: 150}
      - {name: C_plasma, causality: output, unit: mg/L, description: Plasma concentration}
      - {name: effect, causality: output, unit: '%', description: Drug effect, min: 0, max: 100}
      - {name: A_elim, causality: output, unit: mg, description: Cumulative amount eliminated}
    sentences:
      - text: The steady-state plasma concentration is proportional to the infusion rate.
        testable: true
        claims:
          - {cause: infusion_rate, change: increase, effect: C_plasma, kind: proportional, steady: true}
      - text: Patients with lower renal clearance shall show higher plasma concentrations.
        testable: true
        claims:
          - {cause: clearance, change: decrease, effect: C_plasma, kind: increases}
      - text: At steady state the plasma concentration shall be the infusion rate divided by the clearance.
        testable: true
        claims:
          - {cause: null, change: null, effect: C_plasma, kind: equals, expression: infusion_rate/clearance, steady: true}
      - text: The drug effect saturates at 100 % and is never negative.
        testable: true
        claims:
          - {cause: null, change: null, effect: effect, kind: bounded, min: 0, max: 100}
      - text: Halving the infusion rate shall halve the plasma concentration in the long run.
        testable: true
        claims:
          - {cause: infusion_rate, change: decrease, effect: C_plasma, kind: proportional, steady: true}
      - text: A higher infusion rate shall give a drug effect that is at least as high.
        testable: true
        claims:
          - {cause: infusion_rate, change: increase, effect: effect, kind: not_below}
      - text: Body weight makes no difference to the steady-state plasma concentration.
        testable: true
        claims:
          - {cause: body_weight, change: null, effect: C_plasma, kind: independent, steady: true}
      - text: It takes no more than 12 hours for the plasma concentration to settle after the infusion rate is changed.
        testable: true
        claims:
          - {cause: infusion_rate, change: null, effect: C_plasma, kind: settles, seconds: 43200}
      - text: The cumulative amount eliminated grows with the infusion rate.
        testable: true
        claims:
          - {cause: infusion_rate, change: increase, effect: A_elim, kind: increases}
      - text: The pump shall be easy to clean.
        testable: false
        claims: []
      - text: The infusion rate shall be prescribed by a physician.
        testable: false
        claims: []
  - field: aerospace
    variables:
      - {name: delta_e, causality: input, unit: deg, description: Elevator deflection, min: -20, max: 20}
      - {name: throttle, causality: input, unit: '1', description: Throttle setting, min: 0, max: 1}
      - {name: alt_cmd, causality: input, unit: m, description: Commanded altitude, min: 0, max: 10000}
      - {name: gearDown, causality: input, type: boolean, description: Landing gear extended}
      - {name: m, causality: parameter, unit: kg, description: Aircraft mass, min: 5000, max: 9000}
      - {name: V_tas, causality: output, unit: m/s, description: True airspeed}
      - {name: alt, causality: output, unit: m, description: Altitude}
      - {name: n_z, causality: output, description: Load factor}
      - {name: thrust, causality: output, unit: kN, description: Engine thrust}
      - {name: ff, causality: output, unit: kg/s, description: Fuel flow}
    sentences:
      - text: Advancing the throttle increases both thrust and fuel flow.
        testable: true
        claims:
          - {cause: throttle, change: increase, effect: thrust, kind: increases}
          - {cause: throttle, change: increase, effect: ff, kind: increases}
      - text: Extending the landing gear shall reduce the airspeed.
        testable: true
        claims:
          - {cause: gearDown, change: increase, effect: V_tas, kind: decreases}
      - text: The autopilot shall keep the load factor between -1 and 2.5.
        testable: true
        claims:
          - {cause: null, change: null, effect: n_z, kind: bounded, min: -1, max: 2.5}
      - text: The aircraft shall capture the commanded altitude to within 15 m inside 90 s.
        testable: true
        claims:
          - {cause: alt_cmd, change: null, effect: alt, kind: settles, to: alt_cmd, tolerance: 15, seconds: 90}
      - text: Thrust shall reach 90 % of its final value within 5 s of a throttle step.
        testable: true
        claims:
          - {cause: throttle, change: null, effect: thrust, kind: responds, seconds: 5}
      - text: Elevator deflection must not influence the fuel flow.
        testable: true
        claims:
          - {cause: delta_e, change: null, effect: ff, kind: independent}
      - text: Less throttle, less thrust.
        testable: true
        claims:
          - {cause: throttle, change: decrease, effect: thrust, kind: decreases}
      - text: At full throttle the thrust shall be at least 40 kN.
        testable: true
        claims:
          - {cause: null, change: null, effect: thrust, kind: bounded, min: 40, conditions: [throttle == 1]}
      - text: The model shall run in real time on the target hardware.
        testable: false
        claims: []
      - text: In icing conditions, the airspeed shall not fall below 70 m/s.
        testable: false
        claims: []
  - field: wind turbine
    variables:
      - {name: windSpeed, causality: input, unit: m/s, description: Hub-height wind speed, min: 3, max: 25}
      - {name: pitchCmd, causality: input, unit: deg, description: Blade pitch angle command, min: 0, max: 30}
      - {name: yawErr, causality: input, unit: deg, description: Yaw misalignment, min: 0, max: 30}
      - {name: brakeOn, causality: input, type: boolean, description: Rotor brake applied}
      - {name: rho, causality: parameter, unit: kg/m3, description: Air density, min: 1.0, max: 1.35}
      - {name: omegaRotor, causality: output, unit: rpm, description: Rotor speed}
      - {name: P_out, causality: output, unit: kW, description: Electrical power output}
      - {name: towerDefl, causality: output, unit: m, description: Tower-top deflection}
      - {name: F_thrust, causality: output, unit: kN, description: Rotor thrust force}
      - {name: pitch, causality: output, unit: deg, description: Actual blade pitch angle}
    sentences:
      - text: Stronger winds must not lead to less electrical power being produced.
        testable: true
        claims:
          - {cause: windSpeed, change: increase, effect: P_out, kind: not_below}
      - text: Below 11 m/s, the power output shall grow with wind speed.
        testable: true
        claims:
          - {cause: windSpeed, change: increase, effect: P_out, kind: increases, conditions: [windSpeed < 11]}
      - text: The turbine shall produce less power as the yaw misalignment grows.
        testable: true
        claims:
          - {cause: yawErr, change: increase, effect: P_out, kind: decreases}
      - text: Denser air gives rise to greater thrust, and hence a larger tower-top deflection.
        testable: true
        claims:
          - {cause: rho, change: increase, effect: F_thrust, kind: increases}
          - {cause: rho, change: increase, effect: towerDefl, kind: increases}
      - text: WHEN the rotor brake is applied, the rotor speed SHALL drop below 1 rpm within 40 s.
        testable: true
        claims:
          - {cause: brakeOn, change: increase, effect: omegaRotor, kind: bounded, max: 1, seconds: 40}
      - text: The actual pitch angle shall match the commanded pitch angle to within 0.1° after at most 3 s.
        testable: true
        claims:
          - {cause: pitchCmd, change: null, effect: pitch, kind: settles, to: pitchCmd, tolerance: 0.1, seconds: 3}
      - text: Rated power (2,000 kW) shall never be exceeded by the electrical power output.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_out, kind: bounded, max: 2000}
      - text: There shall be no influence of the air density on the blade pitch angle.
        testable: true
        claims:
          - {cause: rho, change: null, effect: pitch, kind: independent}
      - text: Thrust and air density are proportional to each other.
        testable: true
        claims:
          - {cause: rho, change: increase, effect: F_thrust, kind: proportional}
      - text: A gust, i.e. a step up in wind speed, shall produce a transient rise in rotor speed.
        testable: true
        claims:
          - {cause: windSpeed, change: increase, effect: omegaRotor, kind: rises_transiently}
      - text: It is required that the rotor speed stays at or below 18 rpm for wind speeds up to 25 m/s.
        testable: true
        claims:
          - {cause: null, change: null, effect: omegaRotor, kind: bounded, max: 18, conditions: [windSpeed <= 25]}
      - text: The tower deflects more in higher winds.
        testable: true
        claims:
          - {cause: windSpeed, change: increase, effect: towerDefl, kind: increases}
      - text: With the brake released and the yaw misalignment held at zero, an increase of the pitch command reduces the thrust.
        testable: true
        claims:
          - {cause: pitchCmd, change: increase, effect: F_thrust, kind: decreases, conditions: [brakeOn == false, yawErr == 0]}
      - text: The turbine shall have a design life of 25 years.
        testable: false
        claims: []
      - text: Noise emission shall be lower at night.
        testable: false
        claims: []
  - field: water treatment
    variables:
      - {name: Q_in, causality: input, unit: m3/h, description: Influent flow, min: 100, max: 900}
      - {name: air_flow, causality: input, unit: m3/h, description: Aeration air flow, min: 0, max: 5000}
      - {name: NH4_in, causality: input, unit: mg/L, description: Influent ammonium concentration, min: 10, max: 60}
      - {name: T_w, causality: input, unit: degC, description: Wastewater temperature, min: 8, max: 25}
      - {name: dose_Fe, causality: input, unit: L/h, description: Ferric chloride dosing rate, min: 0, max: 50}
      - {name: DO, causality: output, unit: mg/L, description: Dissolved oxygen concentration in the aeration basin}
      - {name: NH4_out, causality: output, unit: mg/L, description: Effluent ammonium concentration}
      - {name: P_out, causality: output, unit: mg/L, description: Effluent phosphorus concentration}
      - {name: Q_out, causality: output, unit: m3/h, description: Effluent flow}
      - {name: Q_sludge, causality: output, unit: m3/h, description: Waste sludge flow}
      - {name: W_blower, causality: output, unit: kW, description: Blower power}
    sentences:
      - text: More aeration, more dissolved oxygen.
        testable: true
        claims:
          - {cause: air_flow, change: increase, effect: DO, kind: increases}
      - text: Turning up the air flow should bring the effluent ammonium down, at the cost of higher blower power.
        testable: true
        claims:
          - {cause: air_flow, change: increase, effect: NH4_out, kind: decreases}
          - {cause: air_flow, change: increase, effect: W_blower, kind: increases}
      - text: Colder wastewater slows nitrification, so effluent ammonium is expected to be higher.
        testable: true
        claims:
          - {cause: T_w, change: decrease, effect: NH4_out, kind: increases}
      - text: The influent flow shall equal the sum of the effluent flow and the waste sludge flow.
        testable: true
        claims:
          - {cause: null, change: null, effect: Q_out, kind: equals, expression: Q_in - Q_sludge}
      - text: Effluent phosphorus shall be a decreasing function of the ferric chloride dose.
        testable: true
        claims:
          - {cause: dose_Fe, change: increase, effect: P_out, kind: decreases}
      - text: Changing the ferric dosing rate must leave DO unaffected.
        testable: true
        claims:
          - {cause: dose_Fe, change: null, effect: DO, kind: independent}
      - text: DO shall at no time fall below 0.5 mg/L, provided that the air flow is at least 1500 m³/h.
        testable: true
        claims:
          - {cause: null, change: null, effect: DO, kind: bounded, min: 0.5, conditions: [air_flow >= 1500]}
      - text: The effluent ammonium concentration cannot be higher than the influent ammonium concentration.
        testable: true
        claims:
          - {cause: null, change: null, effect: NH4_out, kind: bounded, max: NH4_in}
      - text: An ammonium shock load (a step increase in influent ammonium) shall depress the dissolved oxygen.
        testable: true
        claims:
          - {cause: NH4_in, change: increase, effect: DO, kind: decreases}
      - text: Following a step change in air flow, DO shall have reached a new steady value within half an hour.
        testable: true
        claims:
          - {cause: air_flow, change: null, effect: DO, kind: settles, seconds: 1800}
      - text: The blower power depends only on the air flow; it is not affected by the influent flow.
        testable: true
        claims:
          - {cause: Q_in, change: null, effect: W_blower, kind: independent}
      - text: Given a constant influent flow, when the air flow is cut back, then the dissolved oxygen concentration falls.
        testable: true
        claims:
          - {cause: air_flow, change: decrease, effect: DO, kind: decreases}
      - text: The plant shall meet its discharge permit.
        testable: false
        claims: []
      - text: Effluent samples shall be taken twice a day and analysed for ammonium.
        testable: false
        claims: []
  - field: power electronics
    variables:
      - {name: Vin, causality: input, unit: V, description: Input voltage, min: 9, max: 36}
      - {name: duty, causality: input, unit: '1', description: PWM duty cycle, min: 0.05, max: 0.95}
      - {name: R_load, causality: input, unit: Ohm, description: Load resistance, min: 1, max: 100}
      - {name: f_sw, causality: parameter, unit: kHz, description: Switching frequency, min: 50, max: 500}
      - {name: C_out, causality: parameter, unit: uF, description: Output capacitance, min: 10, max: 1000}
      - {name: Vout, causality: output, unit: V, description: Output voltage}
      - {name: Iout, causality: output, unit: A, description: Output current}
      - {name: ripple, causality: output, unit: mV, description: 'Output voltage ripple, peak to peak'}
      - {name: eta, causality: output, unit: '%', description: Conversion efficiency, min: 0, max: 100}
      - {name: Tj, causality: output, unit: degC, description: MOSFET junction temperature}
    sentences:
      - text: In steady state, Vout = duty × Vin (±2 %).
        testable: true
        claims:
          - {cause: null, change: null, effect: Vout, kind: equals, expression: duty*Vin, tolerance_percent: 2, steady: true}
      - text: The output current shall obey Ohm's law, Iout = Vout / R_load.
        testable: true
        claims:
          - {cause: null, change: null, effect: Iout, kind: equals, expression: Vout/R_load}
      - text: Ripple is reduced by a larger output capacitance or by a higher switching frequency.
        testable: true
        claims:
          - {cause: C_out, change: increase, effect: ripple, kind: decreases}
          - {cause: f_sw, change: increase, effect: ripple, kind: decreases}
      - text: Switching faster shall not improve the efficiency.
        testable: true
        claims:
          - {cause: f_sw, change: increase, effect: eta, kind: not_above}
      - text: The junction temperature shall have an upper limit of 150 °C.
        testable: true
        claims:
          - {cause: null, change: null, effect: Tj, kind: bounded, max: 150}
      - text: If the load resistance is halved, the output current shall double.
        testable: true
        claims:
          - {cause: R_load, change: decrease, effect: Iout, kind: increases}
          - {cause: R_load, change: null, effect: Iout, kind: proportional}
      - text: The output voltage shall be monotonically increasing in the duty cycle.
        testable: true
        claims:
          - {cause: duty, change: increase, effect: Vout, kind: increases}
      - text: The converter shall recover from a load resistance step within 2 ms, the output voltage being back within 1 % of its final value.
        testable: true
        claims:
          - {cause: R_load, change: null, effect: Vout, kind: settles, seconds: 0.002, tolerance_percent: 1}
      - text: Efficiency shall be greater than 85 % for load resistances between 2 Ω and 20 Ω.
        testable: true
        claims:
          - {cause: null, change: null, effect: eta, kind: bounded, min: 85, conditions: [R_load >= 2, R_load <= 20]}
      - text: 'Output voltage ripple: 50 mV max.'
        testable: true
        claims:
          - {cause: null, change: null, effect: ripple, kind: bounded, max: 50}
      - text: The output capacitance has no bearing on the settled output voltage.
        testable: true
        claims:
          - {cause: C_out, change: null, effect: Vout, kind: independent, steady: true}
      - text: A drop in load resistance makes the output voltage sag for a moment.
        testable: true
        claims:
          - {cause: R_load, change: decrease, effect: Vout, kind: falls_transiently}
      - text: The output current varies inversely with the load resistance.
        testable: true
        claims:
          - {cause: R_load, change: increase, effect: Iout, kind: decreases}
      - text: The PCB shall have four layers.
        testable: false
        claims: []
      - text: The input voltage shall be supplied by a laboratory power supply.
        testable: false
        claims: []
  - field: marine
    variables:
      - {name: rudder_angle, causality: input, unit: deg, description: 'Rudder angle, positive to starboard', min: -35, max: 35}
      - {name: shaft_rpm, causality: input, unit: rpm, description: Propeller shaft speed, min: 0, max: 120}
      - {name: wave_height, causality: input, unit: m, description: Significant wave height, min: 0, max: 8}
      - {name: stabilisers, causality: input, type: boolean, description: Fin stabilisers active}
      - {name: draught, causality: parameter, unit: m, description: Ship draught, min: 6, max: 12}
      - {name: ship_speed, causality: output, unit: kn, description: Speed through water}
      - {name: yaw_rate, causality: output, unit: deg/s, description: Rate of turn}
      - {name: roll_amp, causality: output, unit: deg, description: Roll amplitude}
      - {name: shaft_power, causality: output, unit: kW, description: Shaft power}
      - {name: fuel_flow, causality: output, unit: kg/h, description: Main engine fuel flow}
    sentences:
      - text: Rougher seas (a greater significant wave height) shall slow the ship.
        testable: true
        claims:
          - {cause: wave_height, change: increase, effect: ship_speed, kind: decreases}
      - text: The ship shall turn faster when more rudder is applied.
        testable: true
        claims:
          - {cause: rudder_angle, change: increase, effect: yaw_rate, kind: increases}
      - text: Roll amplitude with the stabilisers active shall be smaller than with the stabilisers inactive.
        testable: true
        claims:
          - {cause: stabilisers, change: increase, effect: roll_amp, kind: decreases}
      - text: Shaft power varies with the cube of the propeller speed.
        testable: true
        claims:
          - {cause: shaft_rpm, change: increase, effect: shaft_power, kind: proportional}
      - text: At a deeper draught the ship shall make less speed for the same shaft speed.
        testable: true
        claims:
          - {cause: draught, change: increase, effect: ship_speed, kind: decreases}
      - text: With the rudder amidships (0°), the rate of turn shall be zero.
        testable: true
        claims:
          - {cause: null, change: null, effect: yaw_rate, kind: equals, expression: 0, conditions: [rudder_angle == 0]}
      - text: The magnitude of the rate of turn shall not exceed 3 °/s.
        testable: true
        claims:
          - {cause: null, change: null, effect: yaw_rate, kind: bounded, min: -3, max: 3}
      - text: An increase in shaft speed is accompanied by increases in speed through water, shaft power and fuel flow.
        testable: true
        claims:
          - {cause: shaft_rpm, change: increase, effect: ship_speed, kind: increases}
          - {cause: shaft_rpm, change: increase, effect: shaft_power, kind: increases}
          - {cause: shaft_rpm, change: increase, effect: fuel_flow, kind: increases}
      - text: No more than 2 s shall elapse between a rudder step and the first change in rate of turn.
        testable: true
        claims:
          - {cause: rudder_angle, change: null, effect: yaw_rate, kind: responds, seconds: 2}
      - text: Activating the stabilisers shall never increase the roll amplitude.
        testable: true
        claims:
          - {cause: stabilisers, change: increase, effect: roll_amp, kind: not_above}
      - text: Whether or not the stabilisers are active shall make no difference to the rate of turn.
        testable: true
        claims:
          - {cause: stabilisers, change: null, effect: yaw_rate, kind: independent}
      - text: The fuel flow shall be strictly positive whenever the shaft speed is above 20 rpm.
        testable: true
        claims:
          - {cause: null, change: null, effect: fuel_flow, kind: bounded, min: 0, conditions: [shaft_rpm > 20]}
      - text: The bridge display shall show the rate of turn.
        testable: false
        claims: []
      - text: The ship should handle well in heavy weather.
        testable: false
        claims: []
  - field: refrigeration
    variables:
      - {name: comp_speed, causality: input, unit: Hz, description: Compressor speed, min: 20, max: 90}
      - {name: T_ambient, causality: input, unit: degC, description: Ambient temperature, min: 10, max: 43}
      - {name: door_open, causality: input, type: boolean, description: Door open}
      - {name: T_sp, causality: input, unit: degC, description: Cabinet temperature setpoint, min: -25, max: 5}
      - {name: defrost, causality: input, type: boolean, description: Defrost heater on}
      - {name: insulation, causality: parameter, unit: mm, description: Insulation thickness, min: 30, max: 100}
      - {name: T_cab, causality: output, unit: degC, description: Cabinet air temperature}
      - {name: p_cond, causality: output, unit: bar, description: Condensing pressure}
      - {name: p_evap, causality: output, unit: bar, description: Evaporating pressure}
      - {name: W_comp, causality: output, unit: W, description: Compressor power consumption}
      - {name: COP, causality: output, description: Coefficient of performance}
    sentences:
      - text: Running the compressor faster lowers the evaporating pressure while raising the condensing pressure.
        testable: true
        claims:
          - {cause: comp_speed, change: increase, effect: p_evap, kind: decreases}
          - {cause: comp_speed, change: increase, effect: p_cond, kind: increases}
      - text: On a hotter day the compressor consumes more power and the COP deteriorates.
        testable: true
        claims:
          - {cause: T_ambient, change: increase, effect: W_comp, kind: increases}
          - {cause: T_ambient, change: increase, effect: COP, kind: decreases}
      - text: Thicker insulation shall cut the compressor's power consumption.
        testable: true
        claims:
          - {cause: insulation, change: increase, effect: W_comp, kind: decreases}
      - text: The condensing pressure shall always be greater than the evaporating pressure.
        testable: true
        claims:
          - {cause: null, change: null, effect: p_cond, kind: bounded, min: p_evap}
      - text: Once the door has been closed again, the cabinet temperature shall return to within 1 K of the setpoint in less than ten minutes.
        testable: true
        claims:
          - {cause: door_open, change: decrease, effect: T_cab, kind: settles, to: T_sp, tolerance: 1, seconds: 600}
      - text: Except during defrost, the cabinet temperature shall not be more than 3 K above the setpoint.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_cab, kind: bounded, max: T_sp + 3, conditions: [defrost == false]}
      - text: The cabinet warms up when the door is opened.
        testable: true
        claims:
          - {cause: door_open, change: increase, effect: T_cab, kind: increases}
      - text: Lowering the setpoint by 2 K shall lower the steady-state cabinet temperature by 2 K ± 0.2 K.
        testable: true
        claims:
          - {cause: T_sp, change: decrease, effect: T_cab, kind: decreases, by: 2, tolerance: 0.2}
      - text: The ambient temperature shall not have any effect on the final cabinet temperature.
        testable: true
        claims:
          - {cause: T_ambient, change: null, effect: T_cab, kind: independent, steady: true}
      - text: Should the ambient temperature rise, the condensing pressure shall rise too.
        testable: true
        claims:
          - {cause: T_ambient, change: increase, effect: p_cond, kind: increases}
      - text: The COP shall be no less than 1.2 and no more than 6.
        testable: true
        claims:
          - {cause: null, change: null, effect: COP, kind: bounded, min: 1.2, max: 6}
      - text: The cabinet temperature shall start rising no later than 20 s after the defrost heater is switched on.
        testable: true
        claims:
          - {cause: defrost, change: increase, effect: T_cab, kind: responds, seconds: 20, direction: up}
      - text: The refrigerant shall have a GWP below 150.
        testable: false
        claims: []
      - text: The door shall open with a force of less than 70 N.
        testable: false
        claims: []
      - text: The compressor speed shall increase when the cabinet temperature rises.
        testable: false
        claims: []
  - field: robotics
    variables:
      - {name: q_des, causality: input, unit: rad, description: Desired joint angle, min: -3, max: 3}
      - {name: m_payload, causality: input, unit: kg, description: Payload mass, min: 0, max: 10}
      - {name: tau_dist, causality: input, unit: N.m, description: Disturbance torque, min: -20, max: 20}
      - {name: Kp, causality: parameter, unit: N.m/rad, description: Proportional gain, min: 50, max: 500}
      - {name: Kd, causality: parameter, unit: N.m.s/rad, description: Derivative gain, min: 1, max: 50}
      - {name: q, causality: output, unit: rad, description: Joint angle}
      - {name: qd, causality: output, unit: rad/s, description: Joint angular velocity}
      - {name: tau_m, causality: output, unit: N.m, description: Motor torque}
      - {name: e_track, causality: output, unit: rad, description: Tracking error}
      - {name: i_m, causality: output, unit: A, description: Motor current}
    sentences:
      - text: The joint shall converge to the desired angle, to within 0.01 rad, in under 1.5 seconds.
        testable: true
        claims:
          - {cause: q_des, change: null, effect: q, kind: settles, to: q_des, tolerance: 0.01, seconds: 1.5}
      - text: Carrying a heavier payload requires more motor torque.
        testable: true
        claims:
          - {cause: m_payload, change: increase, effect: tau_m, kind: increases}
      - text: Increasing Kp shall shrink the tracking error.
        testable: true
        claims:
          - {cause: Kp, change: increase, effect: e_track, kind: decreases}
      - text: '|qd| ≤ 2.5 rad/s at all times.'
        testable: true
        claims:
          - {cause: null, change: null, effect: qd, kind: bounded, min: -2.5, max: 2.5}
      - text: Motor torque shall be 0.8 N·m/A times the motor current.
        testable: true
        claims:
          - {cause: null, change: null, effect: tau_m, kind: equals, expression: 0.8*i_m}
      - text: 'A disturbance torque shall be rejected: the final joint angle shall be the same with or without it.'
        testable: true
        claims:
          - {cause: tau_dist, change: null, effect: q, kind: independent, steady: true}
      - text: A higher derivative gain reduces the overshoot of the joint angle.
        testable: true
        claims:
          - {cause: Kd, change: increase, effect: q, kind: decreases}
      - text: The motor current is not allowed to exceed 12 A, nor to fall below −12 A.
        testable: true
        claims:
          - {cause: null, change: null, effect: i_m, kind: bounded, min: -12, max: 12}
      - text: The joint velocity shall return to zero after a change in the desired angle.
        testable: true
        claims:
          - {cause: q_des, change: null, effect: qd, kind: settles, to: 0}
      - text: When the desired angle is stepped upward, the joint velocity goes up at first and then comes back to zero.
        testable: true
        claims:
          - {cause: q_des, change: increase, effect: qd, kind: rises_transiently}
          - {cause: q_des, change: increase, effect: qd, kind: settles, to: 0}
      - text: The greater the payload, the greater both the motor current and the tracking error.
        testable: true
        claims:
          - {cause: m_payload, change: increase, effect: i_m, kind: increases}
          - {cause: m_payload, change: increase, effect: e_track, kind: increases}
      - text: The payload mass shall not exceed 10 kg.
        testable: false
        claims: []
      - text: The robot shall stop safely if a person enters the cell.
        testable: false
        claims: []
  - field: ventilator
    variables:
      - {name: P_insp, causality: input, unit: cmH2O, description: Set inspiratory pressure, min: 5, max: 40}
      - {name: RR, causality: input, unit: 1/min, description: Respiratory rate, min: 5, max: 40}
      - {name: FiO2, causality: input, unit: '%', description: Inspired oxygen fraction, min: 21, max: 100}
      - {name: C_lung, causality: parameter, unit: mL/cmH2O, description: Lung compliance, min: 10, max: 100}
      - {name: R_aw, causality: parameter, unit: cmH2O.s/L, description: Airway resistance, min: 2, max: 40}
      - {name: V_T, causality: output, unit: mL, description: Tidal volume}
      - {name: MV, causality: output, unit: L/min, description: Minute ventilation}
      - {name: SpO2, causality: output, unit: '%', description: Oxygen saturation, min: 0, max: 100}
      - {name: PaCO2, causality: output, unit: mmHg, description: Arterial CO2 partial pressure}
      - {name: alarm_hp, causality: output, type: boolean, description: High-pressure alarm}
    sentences:
      - text: A less compliant lung receives a smaller tidal volume.
        testable: true
        claims:
          - {cause: C_lung, change: decrease, effect: V_T, kind: decreases}
      - text: Raising FiO2 shall either raise SpO2 or leave it unchanged.
        testable: true
        claims:
          - {cause: FiO2, change: increase, effect: SpO2, kind: not_below}
      - text: Minute ventilation is the product of tidal volume and respiratory rate.
        testable: true
        claims:
          - {cause: null, change: null, effect: MV, kind: equals, expression: V_T*RR/1000}
      - text: Faster breathing (higher respiratory rate) washes out CO2, lowering PaCO2.
        testable: true
        claims:
          - {cause: RR, change: increase, effect: PaCO2, kind: decreases}
      - text: Tidal volume shall not vary with the inspired oxygen fraction.
        testable: true
        claims:
          - {cause: FiO2, change: null, effect: V_T, kind: independent}
      - text: If the inspiratory pressure is set above 35 cmH2O, the high-pressure alarm shall be raised.
        testable: true
        claims:
          - {cause: null, change: null, effect: alarm_hp, kind: equals, expression: 1, conditions: [P_insp > 35]}
      - text: Oxygen saturation can never be more than 100 %.
        testable: true
        claims:
          - {cause: null, change: null, effect: SpO2, kind: bounded, max: 100}
      - text: Tidal volume is expected to go down in patients whose airway resistance is higher.
        testable: true
        claims:
          - {cause: R_aw, change: increase, effect: V_T, kind: decreases}
      - text: Increase the inspiratory pressure from 10 to 20 cmH2O; the tidal volume shall increase.
        testable: true
        claims:
          - {cause: P_insp, change: increase, effect: V_T, kind: increases}
      - text: SpO2 shall show a response within 30 s when FiO2 is changed.
        testable: true
        claims:
          - {cause: FiO2, change: null, effect: SpO2, kind: responds, seconds: 30}
      - text: A 10 % increase in inspiratory pressure shall result in a 10 % increase in tidal volume.
        testable: true
        claims:
          - {cause: P_insp, change: increase, effect: V_T, kind: proportional}
      - text: The ventilator shall be usable by nurses after one hour of training.
        testable: false
        claims: []
      - text: Alarms shall be audible from 5 m.
        testable: false
        claims: []
  - field: greenhouse
    variables:
      - {name: ventOpening, causality: input, unit: '%', description: Roof vent opening, min: 0, max: 100}
      - {name: heatPipeTemp, causality: input, unit: degC, description: Heating pipe temperature, min: 20, max: 80}
      - {name: radiation, causality: input, unit: W/m2, description: Global solar radiation, min: 0, max: 900}
      - {name: co2Injection, causality: input, unit: kg/h, description: CO2 injection rate, min: 0, max: 100}
      - {name: screen, causality: input, type: enumeration, description: Thermal screen position, items: [retracted, half, deployed]}
      - {name: airTemp, causality: output, unit: degC, description: Greenhouse air temperature}
      - {name: relHum, causality: output, unit: '%', description: Relative humidity, min: 0, max: 100}
      - {name: co2Conc, causality: output, unit: ppm, description: CO2 concentration}
      - {name: photosynthesis, causality: output, unit: g/h, description: Crop photosynthesis rate}
    sentences:
      - text: Opening the vents wider cools the greenhouse and lowers the humidity.
        testable: true
        claims:
          - {cause: ventOpening, change: increase, effect: airTemp, kind: decreases}
          - {cause: ventOpening, change: increase, effect: relHum, kind: decreases}
      - text: Injecting more CO2 shall raise the CO2 concentration but shall not alter the air temperature.
        testable: true
        claims:
          - {cause: co2Injection, change: increase, effect: co2Conc, kind: increases}
          - {cause: co2Injection, change: null, effect: airTemp, kind: independent}
      - text: With the screen deployed, the air temperature shall be higher than with the screen retracted.
        testable: true
        claims:
          - {cause: screen, change: increase, effect: airTemp, kind: increases}
      - text: Photosynthesis never decreases with increasing radiation.
        testable: true
        claims:
          - {cause: radiation, change: increase, effect: photosynthesis, kind: not_below}
      - text: In darkness (radiation = 0) the photosynthesis rate shall be zero.
        testable: true
        claims:
          - {cause: null, change: null, effect: photosynthesis, kind: equals, expression: 0, conditions: [radiation == 0]}
      - text: Relative humidity is confined to the interval from 0 to 100 %.
        testable: true
        claims:
          - {cause: null, change: null, effect: relHum, kind: bounded, min: 0, max: 100}
      - text: Hotter heating pipes result in warmer, drier air.
        testable: true
        claims:
          - {cause: heatPipeTemp, change: increase, effect: airTemp, kind: increases}
          - {cause: heatPipeTemp, change: increase, effect: relHum, kind: decreases}
      - text: As long as the vent opening is under 10 %, the CO2 concentration shall be proportional to the injection rate.
        testable: true
        claims:
          - {cause: co2Injection, change: increase, effect: co2Conc, kind: proportional, conditions: [ventOpening < 10]}
      - text: The air temperature has to be stable within 0.5 K two hours after the pipe temperature was changed.
        testable: true
        claims:
          - {cause: heatPipeTemp, change: null, effect: airTemp, kind: settles, tolerance: 0.5, seconds: 7200}
      - text: The relationship between vent opening and CO2 concentration is inverse.
        testable: true
        claims:
          - {cause: ventOpening, change: increase, effect: co2Conc, kind: decreases}
      - text: During summer the air temperature shall not exceed 35 °C.
        testable: false
        claims: []
      - text: The humidity sensor shall be calibrated once a year.
        testable: false
        claims: []
  - field: boiler
    variables:
      - {name: m_fuel, causality: input, unit: kg/s, description: Fuel mass flow, min: 0, max: 3}
      - {name: m_fw, causality: input, unit: kg/s, description: Feedwater flow, min: 0, max: 40}
      - {name: x_steam, causality: input, unit: '%', description: Steam valve position, min: 0, max: 100}
      - {name: T_fw, causality: input, unit: degC, description: Feedwater temperature, min: 60, max: 180}
      - {name: sootBlower, causality: input, type: boolean, description: Soot blower in operation}
      - {name: V_drum, causality: parameter, unit: m3, description: Drum volume, min: 10, max: 60}
      - {name: p_drum, causality: output, unit: bar, description: Drum pressure}
      - {name: L_drum, causality: output, unit: mm, description: Drum water level}
      - {name: m_steam, causality: output, unit: kg/s, description: Steam flow to the turbine}
      - {name: T_flue, causality: output, unit: degC, description: Flue gas temperature}
      - {name: trip, causality: output, type: boolean, description: Boiler trip signal}
    sentences:
      - text: Burning more fuel shall raise the drum pressure.
        testable: true
        claims:
          - {cause: m_fuel, change: increase, effect: p_drum, kind: increases}
      - text: When the steam valve is opened, the drum level shall swell temporarily.
        testable: true
        claims:
          - {cause: x_steam, change: increase, effect: L_drum, kind: rises_transiently}
      - text: The drum pressure is expected to decrease in response to an increase in steam valve position.
        testable: true
        claims:
          - {cause: x_steam, change: increase, effect: p_drum, kind: decreases}
      - text: An increase of the feedwater temperature shall not result in any reduction of the steam flow.
        testable: true
        claims:
          - {cause: T_fw, change: increase, effect: m_steam, kind: not_below}
      - text: The boiler model shall ensure that the drum level does not leave the band of ±250 mm.
        testable: true
        claims:
          - {cause: null, change: null, effect: L_drum, kind: bounded, min: -250, max: 250}
      - text: Under steady-state conditions, the steam flow and the feedwater flow shall be equal to within 0.1 kg/s.
        testable: true
        claims:
          - {cause: null, change: null, effect: m_steam, kind: equals, expression: m_fw, tolerance: 0.1, steady: true}
      - text: The flue gas temperature shall be independent of both the drum volume and the feedwater flow.
        testable: true
        claims:
          - {cause: V_drum, change: null, effect: T_flue, kind: independent}
          - {cause: m_fw, change: null, effect: T_flue, kind: independent}
      - text: For fuel flows in excess of 0.5 kg/s, the flue gas temperature shall be at least 120 °C.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_flue, kind: bounded, min: 120, conditions: [m_fuel > 0.5]}
      - text: Drum pressure settles within 15 minutes (±1 bar) of any change in fuel flow.
        testable: true
        claims:
          - {cause: m_fuel, change: null, effect: p_drum, kind: settles, seconds: 900, tolerance: 1}
      - text: If the drum pressure exceeds 110 bar, then the boiler trip signal shall be true.
        testable: true
        claims:
          - {cause: null, change: null, effect: trip, kind: equals, expression: 1, conditions: [p_drum > 110]}
      - text: With the soot blower running, the flue gas temperature is lower.
        testable: true
        claims:
          - {cause: sootBlower, change: increase, effect: T_flue, kind: decreases}
      - text: The steam flow shall react to a movement of the steam valve in less than one second.
        testable: true
        claims:
          - {cause: x_steam, change: null, effect: m_steam, kind: responds, seconds: 1}
      - text: Less fuel means less steam.
        testable: true
        claims:
          - {cause: m_fuel, change: decrease, effect: m_steam, kind: decreases}
      - text: A reduction in feedwater flow, all else being equal, is followed by a fall in the drum level.
        testable: true
        claims:
          - {cause: m_fw, change: decrease, effect: L_drum, kind: decreases}
      - text: The steam flow shall never become negative, whatever the valve position.
        testable: true
        claims:
          - {cause: null, change: null, effect: m_steam, kind: bounded, min: 0}
      - text: Neither a higher feedwater temperature nor a higher fuel flow shall lower the drum pressure.
        testable: true
        claims:
          - {cause: T_fw, change: increase, effect: p_drum, kind: not_below}
          - {cause: m_fuel, change: increase, effect: p_drum, kind: not_below}
      - text: The drum shall be inspected every two years.
        testable: false
        claims: []
      - text: The model shall be delivered as an FMI 2.0 co-simulation FMU.
        testable: false
        claims: []
      - text: The drum pressure should be reasonably stable.
        testable: false
        claims: []
  - field: suspension
    variables:
      - {name: z_road, causality: input, unit: m, description: Road height, min: -0.1, max: 0.1}
      - {name: F_aero, causality: input, unit: N, description: Aerodynamic downforce, min: 0, max: 5000}
      - {name: k_s, causality: parameter, unit: N/m, description: Spring stiffness, min: 10000, max: 60000}
      - {name: c_s, causality: parameter, unit: N.s/m, description: Damping coefficient, min: 500, max: 6000}
      - {name: m_s, causality: parameter, unit: kg, description: Sprung mass, min: 200, max: 600}
      - {name: z_body, causality: output, unit: m, description: Body vertical displacement}
      - {name: defl, causality: output, unit: mm, description: Suspension deflection}
      - {name: F_tyre, causality: output, unit: N, description: Tyre contact force}
      - {name: a_body, causality: output, unit: m/s2, description: Body vertical acceleration}
    sentences:
      - text: A stiffer spring shall give a smaller static suspension deflection.
        testable: true
        claims:
          - {cause: k_s, change: increase, effect: defl, kind: decreases}
      - text: The suspension deflection increases in proportion to the downforce.
        testable: true
        claims:
          - {cause: F_aero, change: increase, effect: defl, kind: proportional}
      - text: The damping coefficient must not have an influence on the final body displacement.
        testable: true
        claims:
          - {cause: c_s, change: null, effect: z_body, kind: independent, steady: true}
      - text: After a step in road height, the body displacement shall settle at the road height within 3 s.
        testable: true
        claims:
          - {cause: z_road, change: null, effect: z_body, kind: settles, to: z_road, seconds: 3}
      - text: 'The tyre shall never lose contact: the contact force shall remain positive.'
        testable: true
        claims:
          - {cause: null, change: null, effect: F_tyre, kind: bounded, min: 0}
      - text: Adding sprung mass increases the tyre contact force.
        testable: true
        claims:
          - {cause: m_s, change: increase, effect: F_tyre, kind: increases}
      - text: Hitting a bump (a step up in road height) shall produce a brief upward spike in body acceleration.
        testable: true
        claims:
          - {cause: z_road, change: increase, effect: a_body, kind: rises_transiently}
      - text: The absolute value of the suspension deflection shall be less than 120 mm.
        testable: true
        claims:
          - {cause: null, change: null, effect: defl, kind: bounded, min: -120, max: 120}
      - text: Twice the downforce gives twice the deflection.
        testable: true
        claims:
          - {cause: F_aero, change: increase, effect: defl, kind: proportional}
      - text: The body acceleration shall decay to zero, within 0.05 m/s², no later than 4 s after a road step.
        testable: true
        claims:
          - {cause: z_road, change: null, effect: a_body, kind: settles, to: 0, tolerance: 0.05, seconds: 4}
      - text: In the steady state, the tyre force equals 9.81 times the sprung mass plus the downforce.
        testable: true
        claims:
          - {cause: null, change: null, effect: F_tyre, kind: equals, expression: 9.81*m_s + F_aero, steady: true}
      - text: As the spring gets softer, the deflection gets larger.
        testable: true
        claims:
          - {cause: k_s, change: decrease, effect: defl, kind: increases}
      - text: The ride shall feel sporty.
        testable: false
        claims: []
      - text: The spring stiffness shall be configurable.
        testable: false
        claims: []
  - field: fuel cell
    variables:
      - {name: I_stack, causality: input, unit: A, description: Stack current, min: 0, max: 300}
      - {name: lambda_air, causality: input, description: Air stoichiometry, min: 1.5, max: 4}
      - {name: p_cath, causality: input, unit: kPa, description: Cathode pressure, min: 100, max: 250}
      - {name: T_coolIn, causality: input, unit: degC, description: Coolant inlet temperature, min: 40, max: 80}
      - {name: purge, causality: input, type: boolean, description: Purge valve command (true = open)}
      - {name: N_cells, causality: parameter, type: integer, description: Number of cells, min: 100, max: 400}
      - {name: U_stack, causality: output, unit: V, description: Stack voltage}
      - {name: m_H2, causality: output, unit: g/s, description: Hydrogen consumption}
      - {name: T_stack, causality: output, unit: degC, description: Stack temperature}
      - {name: P_net, causality: output, unit: kW, description: Net electrical power}
      - {name: P_aux, causality: output, unit: kW, description: Auxiliary power}
      - {name: P_gross, causality: output, unit: kW, description: Gross stack power}
    sentences:
      - text: The stack voltage shall exhibit a monotonic decrease with increasing stack current.
        testable: true
        claims:
          - {cause: I_stack, change: increase, effect: U_stack, kind: decreases}
      - text: Hydrogen consumption shall scale in direct proportion with the stack current, in line with Faraday's law.
        testable: true
        claims:
          - {cause: I_stack, change: increase, effect: m_H2, kind: proportional}
      - text: Net power is gross power less auxiliary power.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_net, kind: equals, expression: P_gross - P_aux}
      - text: Operating at a higher cathode pressure boosts the stack voltage, but it also raises the auxiliary power.
        testable: true
        claims:
          - {cause: p_cath, change: increase, effect: U_stack, kind: increases}
          - {cause: p_cath, change: increase, effect: P_aux, kind: increases}
      - text: While the purge valve is closed, hydrogen consumption shall not be affected by the air stoichiometry.
        testable: true
        claims:
          - {cause: lambda_air, change: null, effect: m_H2, kind: independent, conditions: [purge == false]}
      - text: The stack temperature must be kept below 90 °C to avoid drying out the membrane.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_stack, kind: bounded, max: 90}
      - text: The more cells there are, the higher the stack voltage.
        testable: true
        claims:
          - {cause: N_cells, change: increase, effect: U_stack, kind: increases}
      - text: The stack temperature shall always be at least as high as the coolant inlet temperature.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_stack, kind: bounded, min: T_coolIn}
      - text: Opening the purge valve shall increase hydrogen consumption within 100 ms.
        testable: true
        claims:
          - {cause: purge, change: increase, effect: m_H2, kind: responds, seconds: 0.1, direction: up}
      - text: A load step (stack current up) causes an initial undershoot of the stack voltage.
        testable: true
        claims:
          - {cause: I_stack, change: increase, effect: U_stack, kind: falls_transiently}
      - text: At a stack current of 0 A, no hydrogen shall be consumed.
        testable: true
        claims:
          - {cause: null, change: null, effect: m_H2, kind: equals, expression: 0, conditions: [I_stack == 0]}
      - text: The time for the stack temperature to settle after a change in current shall not exceed 5 min.
        testable: true
        claims:
          - {cause: I_stack, change: null, effect: T_stack, kind: settles, seconds: 300}
      - text: Stack voltage shall be in the range 200–450 V over the whole current range.
        testable: true
        claims:
          - {cause: null, change: null, effect: U_stack, kind: bounded, min: 200, max: 450}
      - text: The gross power shall be calculated as the product of the stack voltage and the stack current.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_gross, kind: equals, expression: U_stack*I_stack/1000}
      - text: Hydrogen purity shall conform to ISO 14687.
        testable: false
        claims: []
      - text: The stack shall start at −30 °C.
        testable: false
        claims: []
  - field: conveyor
    variables:
      - {name: speedSetpoint, causality: input, unit: m/s, description: Belt speed setpoint, min: 0, max: 4}
      - {name: feedRate, causality: input, unit: t/h, description: Material feed rate, min: 0, max: 1000}
      - {name: eStop, causality: input, type: boolean, description: Emergency stop pressed}
      - {name: incline, causality: parameter, unit: deg, description: Belt inclination, min: 0, max: 18}
      - {name: mu, causality: parameter, description: Idler friction coefficient, min: 0.01, max: 0.05}
      - {name: beltSpeed, causality: output, unit: m/s, description: Belt speed}
      - {name: motorPower, causality: output, unit: kW, description: Drive motor power}
      - {name: tension, causality: output, unit: kN, description: Belt tension}
      - {name: discharge, causality: output, unit: t/h, description: Discharge rate}
      - {name: loadOnBelt, causality: output, unit: t, description: Mass of material on the belt}
    sentences:
      - text: Pressing the emergency stop shall bring the belt speed to zero within 8 s.
        testable: true
        claims:
          - {cause: eStop, change: increase, effect: beltSpeed, kind: settles, to: 0, seconds: 8}
      - text: The belt speed shall be maintained at its setpoint ±2 % irrespective of the feed rate.
        testable: true
        claims:
          - {cause: feedRate, change: null, effect: beltSpeed, kind: equals, expression: speedSetpoint, tolerance_percent: 2}
      - text: Feeding more material onto the belt increases the tension as well as the motor power.
        testable: true
        claims:
          - {cause: feedRate, change: increase, effect: tension, kind: increases}
          - {cause: feedRate, change: increase, effect: motorPower, kind: increases}
      - text: Given enough time, the discharge rate becomes equal to the feed rate.
        testable: true
        claims:
          - {cause: null, change: null, effect: discharge, kind: equals, expression: feedRate, steady: true}
      - text: For a fixed feed rate, the faster the belt speed setpoint, the less material is on the belt.
        testable: true
        claims:
          - {cause: speedSetpoint, change: increase, effect: loadOnBelt, kind: decreases}
      - text: Motor power shall not go down if the inclination goes up.
        testable: true
        claims:
          - {cause: incline, change: increase, effect: motorPower, kind: not_below}
      - text: Belt tension in excess of 180 kN is not permitted.
        testable: true
        claims:
          - {cause: null, change: null, effect: tension, kind: bounded, max: 180}
      - text: Friction shall play no role in the steady-state discharge rate.
        testable: true
        claims:
          - {cause: mu, change: null, effect: discharge, kind: independent, steady: true}
      - text: So long as the emergency stop is not pressed, raising the setpoint shall speed up the belt.
        testable: true
        claims:
          - {cause: speedSetpoint, change: increase, effect: beltSpeed, kind: increases, conditions: [eStop == false]}
      - text: A sudden increase in the feed rate shall momentarily slow the belt, after which its speed shall recover to the setpoint within 10 s.
        testable: true
        claims:
          - {cause: feedRate, change: increase, effect: beltSpeed, kind: falls_transiently}
          - {cause: feedRate, change: increase, effect: beltSpeed, kind: settles, to: speedSetpoint, seconds: 10}
      - text: The motor power shall at most be 315 kW.
        testable: true
        claims:
          - {cause: null, change: null, effect: motorPower, kind: bounded, max: 315}
      - text: The belt speed may not exceed its setpoint by more than 5 %.
        testable: true
        claims:
          - {cause: null, change: null, effect: beltSpeed, kind: bounded, max: speedSetpoint*1.05}
      - text: Guards shall be fitted at all nip points.
        testable: false
        claims: []
      - text: The belt tension shall be displayed on the HMI in kN.
        testable: false
        claims: []
  - field: glucose
    variables:
      - {name: insulinRate, causality: input, unit: U/h, description: Insulin infusion rate, min: 0, max: 10}
      - {name: carbs, causality: input, unit: g/h, description: Carbohydrate intake rate, min: 0, max: 100}
      - {name: exercise, causality: input, type: boolean, description: Exercise in progress}
      - {name: S_I, causality: parameter, description: Insulin sensitivity, min: 0.1, max: 2}
      - {name: BG, causality: output, unit: mg/dL, description: Blood glucose concentration}
      - {name: I_p, causality: output, unit: mU/L, description: Plasma insulin concentration}
    sentences:
      - text: Eating more carbohydrate raises blood glucose.
        testable: true
        claims:
          - {cause: carbs, change: increase, effect: BG, kind: increases}
      - text: Blood glucose shall be lower during exercise than at rest.
        testable: true
        claims:
          - {cause: exercise, change: increase, effect: BG, kind: decreases}
      - text: A more insulin-sensitive patient has a lower blood glucose for the same infusion rate.
        testable: true
        claims:
          - {cause: S_I, change: increase, effect: BG, kind: decreases}
      - text: Plasma insulin does not respond to carbohydrate intake.
        testable: true
        claims:
          - {cause: carbs, change: null, effect: I_p, kind: independent}
      - text: Plasma insulin shall begin increasing within five minutes following an increase in the infusion rate.
        testable: true
        claims:
          - {cause: insulinRate, change: increase, effect: I_p, kind: responds, seconds: 300, direction: up}
      - text: Blood glucose shall be held between 70 and 180 mg/dL whenever the insulin infusion rate is between 1 and 2 U/h.
        testable: true
        claims:
          - {cause: null, change: null, effect: BG, kind: bounded, min: 70, max: 180, conditions: [insulinRate >= 1, insulinRate <= 2]}
      - text: If the insulin infusion is tripled, the settled plasma insulin concentration triples as well.
        testable: true
        claims:
          - {cause: insulinRate, change: increase, effect: I_p, kind: proportional, steady: true}
      - text: It must never happen that more insulin results in higher blood glucose.
        testable: true
        claims:
          - {cause: insulinRate, change: increase, effect: BG, kind: not_above}
      - text: Blood glucose and insulin infusion rate move in opposite directions.
        testable: true
        claims:
          - {cause: insulinRate, change: increase, effect: BG, kind: decreases}
      - text: In the absence of exercise, cutting the insulin rate lets glucose climb.
        testable: true
        claims:
          - {cause: insulinRate, change: decrease, effect: BG, kind: increases, conditions: [exercise == false]}
      - text: Blood glucose may rise after a meal.
        testable: false
        claims: []
      - text: Patient data shall be stored in encrypted form.
        testable: false
        claims: []
  - field: pipeline
    variables:
      - {name: n_pump, causality: input, unit: rpm, description: Pump speed, min: 0, max: 3000}
      - {name: x_v, causality: input, unit: '%', description: Control valve opening, min: 0, max: 100}
      - {name: p_suc, causality: input, unit: bar, description: Suction pressure, min: 1, max: 5}
      - {name: visc, causality: parameter, unit: cSt, description: Fluid viscosity, min: 1, max: 200}
      - {name: L_pipe, causality: parameter, unit: m, description: Pipe length, min: 10, max: 5000}
      - {name: Q, causality: output, unit: m3/h, description: Volumetric flow rate}
      - {name: p_dis, causality: output, unit: bar, description: Discharge pressure}
      - {name: dp_pipe, causality: output, unit: bar, description: Pressure drop along the pipe}
      - {name: P_shaft, causality: output, unit: kW, description: Pump shaft power}
    sentences:
      - text: Closing the control valve shall cause the discharge pressure to go up and the flow rate to go down.
        testable: true
        claims:
          - {cause: x_v, change: decrease, effect: p_dis, kind: increases}
          - {cause: x_v, change: decrease, effect: Q, kind: decreases}
      - text: The pressure drop along the pipe is larger for a more viscous fluid.
        testable: true
        claims:
          - {cause: visc, change: increase, effect: dp_pipe, kind: increases}
      - text: A longer pipe shall not carry more flow than a shorter one.
        testable: true
        claims:
          - {cause: L_pipe, change: increase, effect: Q, kind: not_above}
      - text: Any change in suction pressure shall be passed on one-to-one to the discharge pressure.
        testable: true
        claims:
          - {cause: p_suc, change: increase, effect: p_dis, kind: increases}
      - text: The pump shall deliver no flow at zero speed.
        testable: true
        claims:
          - {cause: null, change: null, effect: Q, kind: equals, expression: 0, conditions: [n_pump == 0]}
      - text: Flow is unaffected by suction pressure (to within 0.5 m³/h).
        testable: true
        claims:
          - {cause: p_suc, change: null, effect: Q, kind: independent, tolerance: 0.5}
      - text: The discharge pressure shall not be lower than the suction pressure at any time.
        testable: true
        claims:
          - {cause: null, change: null, effect: p_dis, kind: bounded, min: p_suc}
      - text: 'Shaft power: increases with pump speed.'
        testable: true
        claims:
          - {cause: n_pump, change: increase, effect: P_shaft, kind: increases}
      - text: When pump speed is increased by 100 rpm or more, flow shall have increased by at least 2 m³/h after 5 s.
        testable: true
        claims:
          - {cause: n_pump, change: increase, effect: Q, kind: responds, seconds: 5, by: 2, direction: up}
      - text: An abrupt closure of the valve shall give rise to a pressure surge at the discharge.
        testable: true
        claims:
          - {cause: x_v, change: decrease, effect: p_dis, kind: rises_transiently}
      - text: The settling time of the flow rate following a step change of the pump speed shall be 12 s or less.
        testable: true
        claims:
          - {cause: n_pump, change: null, effect: Q, kind: settles, seconds: 12}
      - text: If the pump speed is above 1000 rpm and the valve is more than 20 % open, the flow shall be at least 5 m³/h.
        testable: true
        claims:
          - {cause: null, change: null, effect: Q, kind: bounded, min: 5, conditions: [n_pump > 1000, x_v > 20]}
      - text: By increasing the pump speed, the flow is increased.
        testable: true
        claims:
          - {cause: n_pump, change: increase, effect: Q, kind: increases}
      - text: The pump shall not cavitate.
        testable: false
        claims: []
      - text: The flow shall be higher than that of the previous pump model.
        testable: false
        claims: []
  - field: air handling
    variables:
      - {name: fanSpeed, causality: input, unit: '%', description: Supply fan speed command, min: 20, max: 100}
      - {name: oaDamper, causality: input, unit: '%', description: Outside air damper position, min: 0, max: 100}
      - {name: chwValve, causality: input, unit: '%', description: Chilled water valve position, min: 0, max: 100}
      - {name: T_oa, causality: input, unit: degC, description: Outside air temperature, min: -10, max: 40}
      - {name: Q_int, causality: input, unit: kW, description: Internal heat gains, min: 0, max: 50}
      - {name: economizer, causality: input, type: boolean, description: Economiser enabled}
      - {name: filterK, causality: parameter, description: Filter resistance coefficient, min: 1, max: 5}
      - {name: T_sa, causality: output, unit: degC, description: Supply air temperature}
      - {name: T_zone, causality: output, unit: degC, description: Zone temperature}
      - {name: V_sa, causality: output, unit: m3/s, description: Supply airflow}
      - {name: P_fan, causality: output, unit: kW, description: Fan electrical power}
      - {name: dp_duct, causality: output, unit: Pa, description: Duct static pressure}
      - {name: Q_coil, causality: output, unit: kW, description: Cooling coil duty}
    sentences:
      - text: The air handling unit shall deliver more air when the fan speed is raised.
        testable: true
        claims:
          - {cause: fanSpeed, change: increase, effect: V_sa, kind: increases}
      - text: Supply air gets colder the further the chilled water valve is opened.
        testable: true
        claims:
          - {cause: chwValve, change: increase, effect: T_sa, kind: decreases}
      - text: Higher internal gains shall be reflected in a warmer zone.
        testable: true
        claims:
          - {cause: Q_int, change: increase, effect: T_zone, kind: increases}
      - text: A dirtier filter, represented by a larger resistance coefficient, shall restrict the supply airflow.
        testable: true
        claims:
          - {cause: filterK, change: increase, effect: V_sa, kind: decreases}
      - text: Where the outside air temperature is higher than 25 °C, opening the outside air damper shall increase the coil duty.
        testable: true
        claims:
          - {cause: oaDamper, change: increase, effect: Q_coil, kind: increases, conditions: [T_oa > 25]}
      - text: Fan power is not a function of the chilled water valve position.
        testable: true
        claims:
          - {cause: chwValve, change: null, effect: P_fan, kind: independent}
      - text: Duct static pressure shall be no greater than 750 Pa, even with the fan at full speed.
        testable: true
        claims:
          - {cause: null, change: null, effect: dp_duct, kind: bounded, max: 750}
      - text: The supply air temperature shall stay in the 10 °C to 30 °C range.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_sa, kind: bounded, min: 10, max: 30}
      - text: With the chilled water valve shut, the coil duty shall be nil.
        testable: true
        claims:
          - {cause: null, change: null, effect: Q_coil, kind: equals, expression: 0, conditions: [chwValve == 0]}
      - text: The zone temperature shall have stabilised 2 h after a step change in the internal gains.
        testable: true
        claims:
          - {cause: Q_int, change: null, effect: T_zone, kind: settles, seconds: 7200}
      - text: It shall not be possible for the airflow to become negative.
        testable: true
        claims:
          - {cause: null, change: null, effect: V_sa, kind: bounded, min: 0}
      - text: Upon an increase in fan speed, the duct pressure shall start to rise in no more than 3 s.
        testable: true
        claims:
          - {cause: fanSpeed, change: increase, effect: dp_duct, kind: responds, seconds: 3, direction: up}
      - text: Supply airflow shall vary in direct proportion to fan speed, with a tolerance of 3 %.
        testable: true
        claims:
          - {cause: fanSpeed, change: increase, effect: V_sa, kind: proportional, tolerance_percent: 3}
      - text: Enabling the economiser should, if anything, reduce the coil duty.
        testable: true
        claims:
          - {cause: economizer, change: increase, effect: Q_coil, kind: not_above}
      - text: Increasing the fan speed makes the zone temperature settle faster.
        testable: false
        claims: []
      - text: The zone temperature shall rise more slowly when the fan speed is increased.
        testable: false
        claims: []
      - text: The return air temperature shall not exceed 28 °C.
        testable: false
        claims: []
      - text: The supply air temperature sensor shall be located 2 m downstream of the coil.
        testable: false
        claims: []
      - text: The fan speed shall be limited to 80 % at night.
        testable: false
        claims: []
      - text: The supply airflow shall be between 2 and 8 m³/s when the building is occupied.
        testable: false
        claims: []
      - text: Raising the fan speed reduces the sensitivity of the zone temperature to the internal gains.
        testable: false
        claims: []
  - field: diesel engine
    variables:
      - {name: fuel_qty, causality: input, unit: mg, description: Injected fuel quantity per stroke, min: 0, max: 100}
      - {name: egr, causality: input, unit: '%', description: EGR valve opening, min: 0, max: 60}
      - {name: n_eng, causality: input, unit: rpm, description: Engine speed, min: 800, max: 4000}
      - {name: p_amb, causality: input, unit: kPa, description: Ambient pressure, min: 70, max: 105}
      - {name: vgt, causality: input, unit: '%', description: Turbine vane closure, min: 0, max: 100}
      - {name: torque, causality: output, unit: N.m, description: Brake torque}
      - {name: p_boost, causality: output, unit: kPa, description: Boost pressure}
      - {name: T_exh, causality: output, unit: K, description: Exhaust gas temperature}
      - {name: NOx, causality: output, unit: ppm, description: NOx emissions}
      - {name: soot, causality: output, unit: mg/m3, description: Soot emissions}
      - {name: AFR, causality: output, description: Air-fuel ratio}
    sentences:
      - text: The engine shall develop more torque if more fuel is injected.
        testable: true
        claims:
          - {cause: fuel_qty, change: increase, effect: torque, kind: increases}
      - text: More EGR reduces NOx but increases soot.
        testable: true
        claims:
          - {cause: egr, change: increase, effect: NOx, kind: decreases}
          - {cause: egr, change: increase, effect: soot, kind: increases}
      - text: At altitude, where the ambient pressure is lower, boost pressure shall be lower as well.
        testable: true
        claims:
          - {cause: p_amb, change: decrease, effect: p_boost, kind: decreases}
      - text: Exhaust gas temperature shall be prevented from exceeding 750 °C.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_exh, kind: bounded, max: 1023.15}
      - text: An increase in fuel quantity at constant engine speed enriches the mixture, that is, the air-fuel ratio falls.
        testable: true
        claims:
          - {cause: fuel_qty, change: increase, effect: AFR, kind: decreases}
      - text: Boost pressure lags a step in fuel quantity by no more than 0.5 s.
        testable: true
        claims:
          - {cause: fuel_qty, change: null, effect: p_boost, kind: responds, seconds: 0.5}
      - text: For engine speeds from 1500 to 3000 rpm, the air-fuel ratio shall not go below 17.
        testable: true
        claims:
          - {cause: null, change: null, effect: AFR, kind: bounded, min: 17, conditions: [n_eng >= 1500, n_eng <= 3000]}
      - text: Tip-in (a sudden increase in fuel quantity) causes a puff of soot that subsequently dies away.
        testable: true
        claims:
          - {cause: fuel_qty, change: increase, effect: soot, kind: rises_transiently}
      - text: NOx emissions are expected to decline when the EGR valve is opened further, provided fuel quantity is unchanged.
        testable: true
        claims:
          - {cause: egr, change: increase, effect: NOx, kind: decreases}
      - text: Decreasing the injected fuel quantity shall in no case increase the brake torque.
        testable: true
        claims:
          - {cause: fuel_qty, change: decrease, effect: torque, kind: not_above}
      - text: Boost pressure ≥ ambient pressure.
        testable: true
        claims:
          - {cause: null, change: null, effect: p_boost, kind: bounded, min: p_amb}
      - text: The torque shall be within 5 N·m of its final value 1 s after a fuel step.
        testable: true
        claims:
          - {cause: fuel_qty, change: null, effect: torque, kind: settles, seconds: 1, tolerance: 5}
      - text: Raising the EGR valve opening from 10 % to 30 % shall cut NOx by at least 100 ppm.
        testable: true
        claims:
          - {cause: egr, change: increase, effect: NOx, kind: decreases, by: 100}
      - text: NOx shall be lower when soot is higher.
        testable: false
        claims: []
      - text: Torque may or may not increase with engine speed.
        testable: false
        claims: []
      - text: The engine shall meet the Euro 6 limits for NOx.
        testable: false
        claims: []
      - text: It is not required that boost pressure increases with engine speed.
        testable: false
        claims: []
      - text: Torque does not necessarily rise with engine speed.
        testable: false
        claims: []
      - text: Either the torque or the exhaust gas temperature shall increase when more fuel is injected.
        testable: false
        claims: []
  - field: hydropower
    variables:
      - {name: gate, causality: input, unit: '1', description: Guide vane opening, min: 0, max: 1}
      - {name: inflow, causality: input, unit: m3/s, description: River inflow to the reservoir, min: 0, max: 500}
      - {name: spill, causality: input, type: boolean, description: Spillway gate open}
      - {name: eta_t, causality: parameter, unit: '1', description: Turbine efficiency, min: 0.7, max: 0.95}
      - {name: A_res, causality: parameter, unit: km2, description: Reservoir surface area, min: 1, max: 50}
      - {name: level, causality: output, unit: m, description: Reservoir water level}
      - {name: Q_t, causality: output, unit: m3/s, description: Turbine discharge}
      - {name: Q_s, causality: output, unit: m3/s, description: Spillway discharge}
      - {name: Q_tot, causality: output, unit: m3/s, description: Total downstream discharge}
      - {name: P, causality: output, unit: MW, description: Generated power}
    sentences:
      - text: When the guide vanes are opened rapidly, the power first drops (water hammer) and then rises above its initial value.
        testable: true
        claims:
          - {cause: gate, change: increase, effect: P, kind: falls_transiently}
          - {cause: gate, change: increase, effect: P, kind: increases}
      - text: The total downstream discharge is made up of the turbine discharge plus the spillway discharge.
        testable: true
        claims:
          - {cause: null, change: null, effect: Q_tot, kind: equals, expression: Q_t + Q_s}
      - text: A larger river inflow fills the reservoir to a higher level.
        testable: true
        claims:
          - {cause: inflow, change: increase, effect: level, kind: increases}
      - text: If the spillway gate is not open, then the spillway discharge shall equal 0 m³/s.
        testable: true
        claims:
          - {cause: null, change: null, effect: Q_s, kind: equals, expression: 0, conditions: [spill == false]}
      - text: Generated power is proportional to turbine efficiency, whereas the turbine discharge is independent of it.
        testable: true
        claims:
          - {cause: eta_t, change: increase, effect: P, kind: proportional}
          - {cause: eta_t, change: null, effect: Q_t, kind: independent}
      - text: The reservoir level shall neither exceed 412 m nor drop below 395 m.
        testable: true
        claims:
          - {cause: null, change: null, effect: level, kind: bounded, min: 395, max: 412}
      - text: Opening the spillway shall draw the reservoir level down.
        testable: true
        claims:
          - {cause: spill, change: increase, effect: level, kind: decreases}
      - text: The long-run reservoir level shall not be influenced by the surface area.
        testable: true
        claims:
          - {cause: A_res, change: null, effect: level, kind: independent, steady: true}
      - text: The turbine discharge shall attain 95 % of its new steady value within 20 s of a change in guide vane opening.
        testable: true
        claims:
          - {cause: gate, change: null, effect: Q_t, kind: responds, seconds: 20}
      - text: Power output shall be non-decreasing with respect to the river inflow.
        testable: true
        claims:
          - {cause: inflow, change: increase, effect: P, kind: not_below}
      - text: Eventually, total discharge shall balance the river inflow.
        testable: true
        claims:
          - {cause: null, change: null, effect: Q_tot, kind: equals, expression: inflow, steady: true}
      - text: When the inflow increases, the level shall increase and, as a consequence, so shall the power.
        testable: true
        claims:
          - {cause: inflow, change: increase, effect: level, kind: increases}
          - {cause: inflow, change: increase, effect: P, kind: increases}
      - text: Fish shall be able to pass the dam.
        testable: false
        claims: []
      - text: The level shall not exceed 412 m for more than 2 hours.
        testable: false
        claims: []
      - text: The level shall not change by more than 0.5 m per day.
        testable: false
        claims: []
  - field: electronics cooling
    variables:
      - {name: P_cpu, causality: input, unit: W, description: Processor power dissipation, min: 5, max: 200}
      - {name: fan_pwm, causality: input, unit: '%', description: Fan PWM duty, min: 0, max: 100}
      - {name: T_in, causality: input, unit: degC, description: Inlet air temperature, min: 15, max: 45}
      - {name: R_tim, causality: parameter, unit: K/W, description: Thermal interface resistance, min: 0.02, max: 0.5}
      - {name: C_hs, causality: parameter, unit: J/K, description: Heat sink thermal capacitance, min: 100, max: 1000}
      - {name: T_die, causality: output, unit: degC, description: Die temperature}
      - {name: T_hs, causality: output, unit: degC, description: Heat sink temperature}
      - {name: T_exh, causality: output, unit: degC, description: Exhaust air temperature}
      - {name: noise, causality: output, unit: dB, description: Acoustic noise level}
      - {name: throttling, causality: output, type: boolean, description: Thermal throttling active}
    sentences:
      - text: The die runs cooler at a higher fan duty, though the noise goes up.
        testable: true
        claims:
          - {cause: fan_pwm, change: increase, effect: T_die, kind: decreases}
          - {cause: fan_pwm, change: increase, effect: noise, kind: increases}
      - text: In steady state the die temperature exceeds the heat sink temperature by the product of power dissipation and interface resistance.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_die, kind: equals, expression: T_hs + P_cpu*R_tim, steady: true}
      - text: Every extra degree of inlet air temperature shall add one degree to the die temperature.
        testable: true
        claims:
          - {cause: T_in, change: increase, effect: T_die, kind: increases}
      - text: The exhaust air shall never be colder than the inlet air.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_exh, kind: bounded, min: T_in}
      - text: A bigger thermal capacitance shall not change the temperature at which the die settles.
        testable: true
        claims:
          - {cause: C_hs, change: null, effect: T_die, kind: independent, steady: true}
      - text: The die temperature shall respond within 100 ms to a change in power dissipation.
        testable: true
        claims:
          - {cause: P_cpu, change: null, effect: T_die, kind: responds, seconds: 0.1}
      - text: Thermal throttling shall remain inactive as long as the power dissipation does not exceed 95 W.
        testable: true
        claims:
          - {cause: null, change: null, effect: throttling, kind: equals, expression: 0, conditions: [P_cpu <= 95]}
      - text: The system shall limit the die temperature to a maximum of 100 °C.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_die, kind: bounded, max: 100}
      - text: Noise shall be unaffected by processor power, inlet air temperature and interface resistance.
        testable: true
        claims:
          - {cause: P_cpu, change: null, effect: noise, kind: independent}
          - {cause: T_in, change: null, effect: noise, kind: independent}
          - {cause: R_tim, change: null, effect: noise, kind: independent}
      - text: A worse (higher) thermal interface resistance means a hotter die.
        testable: true
        claims:
          - {cause: R_tim, change: increase, effect: T_die, kind: increases}
      - text: Both the heat sink and the exhaust air shall get warmer with rising processor power.
        testable: true
        claims:
          - {cause: P_cpu, change: increase, effect: T_hs, kind: increases}
          - {cause: P_cpu, change: increase, effect: T_exh, kind: increases}
      - text: The difference between the die temperature and the heat sink temperature shall not exceed 40 K.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_die, kind: bounded, max: T_hs + 40, min: T_hs - 40}
      - text: We expect the heat sink temperature to go down as the fan duty goes up.
        testable: true
        claims:
          - {cause: fan_pwm, change: increase, effect: T_hs, kind: decreases}
      - text: Reduce the processor power and the die temperature must drop.
        testable: true
        claims:
          - {cause: P_cpu, change: decrease, effect: T_die, kind: decreases}
      - text: The temperature shall not exceed 85 °C.
        testable: false
        claims: []
      - text: The memory temperature shall be below 85 °C.
        testable: false
        claims: []
      - text: The heat sink shall weigh less than 500 g.
        testable: false
        claims: []
      - text: The heat sink shall be larger than 100 mm.
        testable: false
        claims: []
  - field: crane
    variables:
      - {name: hoistCmd, causality: input, unit: m/s, description: Hoist speed command, min: -1, max: 1}
      - {name: trolleyAcc, causality: input, unit: m/s2, description: Trolley acceleration, min: -1, max: 1}
      - {name: payload, causality: input, unit: t, description: Payload mass, min: 0, max: 40}
      - {name: antiSway, causality: input, type: boolean, description: Anti-sway controller enabled}
      - {name: gear, causality: input, type: enumeration, description: Hoist gear, items: [low, high]}
      - {name: ropeLen, causality: parameter, unit: m, description: Rope length, min: 5, max: 40}
      - {name: ropeForce, causality: output, unit: kN, description: Rope tension}
      - {name: sway, causality: output, unit: deg, description: Sway angle}
      - {name: hoistSpeed, causality: output, unit: m/s, description: Hoist speed}
      - {name: P_hoist, causality: output, unit: kW, description: Hoist motor power}
    sentences:
      - text: Lifting a heavier payload shall put more tension in the rope.
        testable: true
        claims:
          - {cause: payload, change: increase, effect: ropeForce, kind: increases}
      - text: The sway angle shall stay inside ±3° while the anti-sway controller is enabled.
        testable: true
        claims:
          - {cause: null, change: null, effect: sway, kind: bounded, min: -3, max: 3, conditions: [antiSway == true]}
      - text: The hoist speed shall equal the commanded speed, give or take 0.02 m/s, once settled.
        testable: true
        claims:
          - {cause: null, change: null, effect: hoistSpeed, kind: equals, expression: hoistCmd, tolerance: 0.02, steady: true}
      - text: When the hoist speed command is positive, motor power increases with payload.
        testable: true
        claims:
          - {cause: payload, change: increase, effect: P_hoist, kind: increases, conditions: [hoistCmd > 0]}
      - text: In low gear, the hoist speed shall be limited to 0.5 m/s.
        testable: true
        claims:
          - {cause: null, change: null, effect: hoistSpeed, kind: bounded, max: 0.5, conditions: [gear == low]}
      - text: Shifting from low to high gear shall not reduce the hoist speed.
        testable: true
        claims:
          - {cause: gear, change: increase, effect: hoistSpeed, kind: not_below}
      - text: The payload mass shall be without effect on the sway angle.
        testable: true
        claims:
          - {cause: payload, change: null, effect: sway, kind: independent}
      - text: The rope tension shall not be permitted to fall to zero or below.
        testable: true
        claims:
          - {cause: null, change: null, effect: ropeForce, kind: bounded, min: 0}
      - text: Rope tension goes as the payload mass.
        testable: true
        claims:
          - {cause: payload, change: increase, effect: ropeForce, kind: proportional}
      - text: The sway angle shall have decayed to below 0.5° within 10 s after the anti-sway controller is switched on.
        testable: true
        claims:
          - {cause: antiSway, change: increase, effect: sway, kind: bounded, max: 0.5, seconds: 10}
      - text: A step increase of the hoist speed command gives a transient peak in the rope tension.
        testable: true
        claims:
          - {cause: hoistCmd, change: increase, effect: ropeForce, kind: rises_transiently}
      - text: The hoist speed shall overshoot its command by no more than 5 %.
        testable: false
        claims: []
      - text: The crane operator shall keep the sway angle below 3°.
        testable: false
        claims: []
  - field: heat pump
    variables:
      - {name: f_comp, causality: input, unit: Hz, description: Compressor frequency, min: 20, max: 120}
      - {name: T_source, causality: input, unit: degC, description: Source inlet temperature, min: -15, max: 25}
      - {name: T_return, causality: input, unit: degC, description: Heating water return temperature, min: 20, max: 55}
      - {name: m_water, causality: input, unit: kg/s, description: Heating water mass flow, min: 0.1, max: 1}
      - {name: backup, causality: input, type: boolean, description: Backup heater enabled}
      - {name: UA_evap, causality: parameter, unit: W/K, description: Evaporator heat transfer conductance, min: 200, max: 2000}
      - {name: T_supply, causality: output, unit: degC, description: Heating water supply temperature}
      - {name: Q_h, causality: output, unit: kW, description: Heating capacity}
      - {name: P_e, causality: output, unit: kW, description: Electrical power consumption}
      - {name: COP, causality: output, description: Coefficient of performance}
      - {name: p_high, causality: output, unit: bar, description: High-side refrigerant pressure}
    sentences:
      - text: As the source temperature increases, so does the COP.
        testable: true
        claims:
          - {cause: T_source, change: increase, effect: COP, kind: increases}
      - text: The heat pump shall provide a greater heating capacity at higher compressor frequencies.
        testable: true
        claims:
          - {cause: f_comp, change: increase, effect: Q_h, kind: increases}
      - text: A rise in return temperature is expected to push up the high-side pressure and to depress the COP.
        testable: true
        claims:
          - {cause: T_return, change: increase, effect: p_high, kind: increases}
          - {cause: T_return, change: increase, effect: COP, kind: decreases}
      - text: The supply temperature shall under all operating conditions remain below 65 °C.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_supply, kind: bounded, max: 65}
      - text: The COP shall be equal to the ratio of the heating capacity to the electrical power consumption, within 1 %.
        testable: true
        claims:
          - {cause: null, change: null, effect: COP, kind: equals, expression: Q_h/P_e, tolerance_percent: 1}
      - text: Where the backup heater is disabled, electrical power consumption shall not exceed 6 kW.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_e, kind: bounded, max: 6, conditions: [backup == false]}
      - text: When the water mass flow is lowered, the supply temperature shall become higher.
        testable: true
        claims:
          - {cause: m_water, change: decrease, effect: T_supply, kind: increases}
      - text: Improving the evaporator conductance shall not worsen the COP.
        testable: true
        claims:
          - {cause: UA_evap, change: increase, effect: COP, kind: not_below}
      - text: The supply temperature shall reach steady state within 10 min of a compressor frequency change.
        testable: true
        claims:
          - {cause: f_comp, change: null, effect: T_supply, kind: settles, seconds: 600}
      - text: Turning the backup heater on shall raise the power consumption within 1 s.
        testable: true
        claims:
          - {cause: backup, change: increase, effect: P_e, kind: responds, seconds: 1, direction: up}
      - text: The high-side pressure shall be the same whether the backup heater is on or off.
        testable: true
        claims:
          - {cause: backup, change: null, effect: p_high, kind: independent}
      - text: The lower the source temperature is, the lower the heating capacity will be.
        testable: true
        claims:
          - {cause: T_source, change: decrease, effect: Q_h, kind: decreases}
      - text: If compressor frequency is going up then power consumption is also going up.
        testable: true
        claims:
          - {cause: f_comp, change: increase, effect: P_e, kind: increases}
      - text: Supply temperature must be always higher than return temperature.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_supply, kind: bounded, min: T_return}
      - text: A change of the water mass flow of ±10 % shall not move the COP by more than 0.2.
        testable: true
        claims:
          - {cause: m_water, change: null, effect: COP, kind: independent, tolerance: 0.2}
      - text: The COP shall be as high as possible.
        testable: false
        claims: []
      - text: The unit shall be quiet.
        testable: false
        claims: []
  - field: rail
    variables:
      - {name: notch, causality: input, type: integer, description: Traction notch, min: 0, max: 8}
      - {name: brakeDemand, causality: input, unit: '%', description: Brake demand, min: 0, max: 100}
      - {name: gradient, causality: input, unit: '%', description: Track gradient, min: -3, max: 3}
      - {name: sanding, causality: input, type: boolean, description: Sanders active}
      - {name: trainMass, causality: parameter, unit: t, description: Train mass, min: 200, max: 2000}
      - {name: speed, causality: output, unit: km/h, description: Train speed}
      - {name: tractiveEffort, causality: output, unit: kN, description: Tractive effort}
      - {name: lineCurrent, causality: output, unit: A, description: Line current}
      - {name: brakePressure, causality: output, unit: bar, description: Brake cylinder pressure}
      - {name: slip, causality: output, unit: '%', description: Wheel slip}
    sentences:
      - text: Selecting a higher notch shall result in a greater tractive effort.
        testable: true
        claims:
          - {cause: notch, change: increase, effect: tractiveEffort, kind: increases}
      - text: Brake cylinder pressure shall be directly proportional to brake demand.
        testable: true
        claims:
          - {cause: brakeDemand, change: increase, effect: brakePressure, kind: proportional}
      - text: The brake cylinder pressure shall build up to 95 % of its final value in 4 s or less after a step in brake demand.
        testable: true
        claims:
          - {cause: brakeDemand, change: null, effect: brakePressure, kind: responds, seconds: 4}
      - text: A heavier train shall not end up travelling faster.
        testable: true
        claims:
          - {cause: trainMass, change: increase, effect: speed, kind: not_above}
      - text: Wheel slip is reduced by sanding.
        testable: true
        claims:
          - {cause: sanding, change: increase, effect: slip, kind: decreases}
      - text: With no brake demand, the train slows down when the gradient increases.
        testable: true
        claims:
          - {cause: gradient, change: increase, effect: speed, kind: decreases, conditions: [brakeDemand == 0]}
      - text: The line current drawn by the train shall at no point be higher than 1.2 kA.
        testable: true
        claims:
          - {cause: null, change: null, effect: lineCurrent, kind: bounded, max: 1200}
      - text: At notch 0 the tractive effort shall be zero.
        testable: true
        claims:
          - {cause: null, change: null, effect: tractiveEffort, kind: equals, expression: 0, conditions: [notch == 0]}
      - text: Track gradient shall have no impact upon brake cylinder pressure.
        testable: true
        claims:
          - {cause: gradient, change: null, effect: brakePressure, kind: independent}
      - text: In the event of an increase in brake demand, the train speed shall start to decrease within 2.5 s.
        testable: true
        claims:
          - {cause: brakeDemand, change: increase, effect: speed, kind: responds, seconds: 2.5, direction: down}
      - text: Notching up causes a short burst of wheel slip.
        testable: true
        claims:
          - {cause: notch, change: increase, effect: slip, kind: rises_transiently}
      - text: The train speed shall not be negative, nor shall it exceed 160 km/h.
        testable: true
        claims:
          - {cause: null, change: null, effect: speed, kind: bounded, min: 0, max: 160}
      - text: The doors shall remain locked while the speed is above 5 km/h.
        testable: false
        claims: []
  - field: distillation
    variables:
      - {name: reflux, causality: input, unit: kmol/h, description: Reflux flow, min: 50, max: 300}
      - {name: Q_reb, causality: input, unit: MW, description: Reboiler duty, min: 1, max: 8}
      - {name: F, causality: input, unit: kmol/h, description: Feed flow, min: 50, max: 200}
      - {name: z_F, causality: input, unit: '1', description: Feed mole fraction of light component, min: 0.2, max: 0.8}
      - {name: N, causality: parameter, type: integer, description: Number of trays, min: 10, max: 60}
      - {name: x_D, causality: output, unit: '1', description: Distillate purity, min: 0, max: 1}
      - {name: D, causality: output, unit: kmol/h, description: Distillate flow}
      - {name: B, causality: output, unit: kmol/h, description: Bottoms flow}
      - {name: T_top, causality: output, unit: degC, description: Column top temperature}
      - {name: dP, causality: output, unit: mbar, description: Column pressure drop}
    sentences:
      - text: Increased reflux gives a purer distillate.
        testable: true
        claims:
          - {cause: reflux, change: increase, effect: x_D, kind: increases}
      - text: At steady state, D + B = F.
        testable: true
        claims:
          - {cause: null, change: null, effect: D, kind: equals, expression: F - B, steady: true}
      - text: Extra reboiler duty shall drive more distillate overhead and leave less bottoms.
        testable: true
        claims:
          - {cause: Q_reb, change: increase, effect: D, kind: increases}
          - {cause: Q_reb, change: increase, effect: B, kind: decreases}
      - text: The top temperature responds to an increase in reflux by falling.
        testable: true
        claims:
          - {cause: reflux, change: increase, effect: T_top, kind: decreases}
      - text: With more trays, the distillate purity shall be no worse.
        testable: true
        claims:
          - {cause: N, change: increase, effect: x_D, kind: not_below}
      - text: The column pressure drop shall stay under the flooding limit of 120 mbar.
        testable: true
        claims:
          - {cause: null, change: null, effect: dP, kind: bounded, max: 120}
      - text: The distillate purity is a mole fraction and must therefore lie in [0, 1].
        testable: true
        claims:
          - {cause: null, change: null, effect: x_D, kind: bounded, min: 0, max: 1}
      - text: After a feed disturbance, the top temperature shall be steady again within 3 hours.
        testable: true
        claims:
          - {cause: F, change: null, effect: T_top, kind: settles, seconds: 10800}
      - text: Provided the reflux is kept above 100 kmol/h and the feed flow below 150 kmol/h, purity shall exceed 0.95.
        testable: true
        claims:
          - {cause: null, change: null, effect: x_D, kind: bounded, min: 0.95, conditions: [reflux > 100, F < 150]}
      - text: The sum of the distillate and bottoms flows shall match the feed flow at steady state.
        testable: true
        claims:
          - {cause: null, change: null, effect: D, kind: equals, expression: F - B, steady: true}
      - text: Pressure drop is insensitive to feed mole fraction but increases with reboiler duty.
        testable: true
        claims:
          - {cause: z_F, change: null, effect: dP, kind: independent}
          - {cause: Q_reb, change: increase, effect: dP, kind: increases}
      - text: An increase in feed flow must show up in the bottoms flow within 5 minutes.
        testable: true
        claims:
          - {cause: F, change: increase, effect: B, kind: responds, seconds: 300}
      - text: Trays shall be made of 316L.
        testable: false
        claims: []
  - field: solar
    variables:
      - {name: G, causality: input, unit: W/m2, description: Plane-of-array irradiance, min: 0, max: 1200}
      - {name: T_a, causality: input, unit: degC, description: Ambient air temperature, min: -20, max: 45}
      - {name: v_w, causality: input, unit: m/s, description: Wind speed, min: 0, max: 20}
      - {name: curtail, causality: input, type: boolean, description: Curtailment request}
      - {name: soiling, causality: parameter, unit: '%', description: Soiling loss, min: 0, max: 30}
      - {name: P_dc, causality: output, unit: kW, description: DC power of the array}
      - {name: P_ac, causality: output, unit: kW, description: AC power fed to the grid}
      - {name: V_dc, causality: output, unit: V, description: DC voltage}
      - {name: T_mod, causality: output, unit: degC, description: Module temperature}
    sentences:
      - text: More sunshine shall translate into more DC power.
        testable: true
        claims:
          - {cause: G, change: increase, effect: P_dc, kind: increases}
      - text: Wind cools the modules.
        testable: true
        claims:
          - {cause: v_w, change: increase, effect: T_mod, kind: decreases}
      - text: Because hot modules are less efficient, a higher ambient temperature reduces both the DC voltage and the DC power.
        testable: true
        claims:
          - {cause: T_a, change: increase, effect: V_dc, kind: decreases}
          - {cause: T_a, change: increase, effect: P_dc, kind: decreases}
      - text: AC power can never exceed DC power.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_ac, kind: bounded, max: P_dc}
      - text: AC power shall be 97 % of the DC power when no curtailment is requested.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_ac, kind: equals, expression: 0.97*P_dc, conditions: [curtail == false]}
      - text: On receipt of a curtailment request, the AC power shall be reduced to 50 kW or less within 10 s.
        testable: true
        claims:
          - {cause: curtail, change: increase, effect: P_ac, kind: bounded, max: 50, seconds: 10}
      - text: Soiling shall have no effect on the module temperature, but it shall lower the DC power.
        testable: true
        claims:
          - {cause: soiling, change: null, effect: T_mod, kind: independent}
          - {cause: soiling, change: increase, effect: P_dc, kind: decreases}
      - text: The module temperature shall be equal to or greater than the ambient temperature.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_mod, kind: bounded, min: T_a}
      - text: If there is no irradiance, there shall be no DC power.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_dc, kind: equals, expression: 0, conditions: [G == 0]}
      - text: A 50 % drop in irradiance shall lower the DC power by at least 40 kW.
        testable: true
        claims:
          - {cause: G, change: decrease, effect: P_dc, kind: decreases, by: 40}
      - text: The DC voltage shall be neither below 500 V nor above 1000 V.
        testable: true
        claims:
          - {cause: null, change: null, effect: V_dc, kind: bounded, min: 500, max: 1000}
      - text: The module temperature approaches its new value within 15 minutes, to an accuracy of 1 K, after the irradiance changes.
        testable: true
        claims:
          - {cause: G, change: null, effect: T_mod, kind: settles, seconds: 900, tolerance: 1}
      - text: Changes in wind speed shall not be visible in the DC voltage.
        testable: true
        claims:
          - {cause: v_w, change: null, effect: V_dc, kind: independent}
      - text: The inverter shall log the AC power every minute.
        testable: false
        claims: []
  - field: pneumatics
    variables:
      - {name: u_valve, causality: input, unit: V, description: Proportional valve drive voltage, min: 0, max: 10}
      - {name: p_line, causality: input, unit: bar, description: Compressed air line pressure, min: 4, max: 10}
      - {name: F_ext, causality: input, unit: N, description: Opposing force on the cylinder, min: 0, max: 2000}
      - {name: exhaust, causality: input, type: boolean, description: Quick-exhaust valve energised}
      - {name: d_bore, causality: parameter, unit: mm, description: Cylinder bore, min: 20, max: 100}
      - {name: V_dead, causality: parameter, unit: cm3, description: Dead volume, min: 5, max: 100}
      - {name: x, causality: output, unit: mm, description: Piston position}
      - {name: p_ch, causality: output, unit: bar, description: Chamber pressure}
      - {name: mdot, causality: output, unit: g/s, description: Air consumption}
      - {name: F_cyl, causality: output, unit: N, description: Force developed by the cylinder}
    sentences:
      - text: With a larger bore, the cylinder shall be capable of developing more force.
        testable: true
        claims:
          - {cause: d_bore, change: increase, effect: F_cyl, kind: increases}
      - text: The chamber pressure must track below the line pressure at all times.
        testable: true
        claims:
          - {cause: null, change: null, effect: p_ch, kind: bounded, max: p_line}
      - text: Energising the quick-exhaust valve shall vent the chamber to less than 0.2 bar in 0.5 s.
        testable: true
        claims:
          - {cause: exhaust, change: increase, effect: p_ch, kind: bounded, max: 0.2, seconds: 0.5}
      - text: If the valve drive voltage is stepped from 2 V to 8 V, the piston shall start moving within 40 ms.
        testable: true
        claims:
          - {cause: u_valve, change: increase, effect: x, kind: responds, seconds: 0.04}
      - text: Air consumption shall go up, never down, with line pressure.
        testable: true
        claims:
          - {cause: p_line, change: increase, effect: mdot, kind: increases}
          - {cause: p_line, change: increase, effect: mdot, kind: not_below}
      - text: The piston shall stay within its stroke of 0 to 400 mm.
        testable: true
        claims:
          - {cause: null, change: null, effect: x, kind: bounded, min: 0, max: 400}
      - text: The size of the dead volume shall be irrelevant for the final chamber pressure.
        testable: true
        claims:
          - {cause: V_dead, change: null, effect: p_ch, kind: independent, steady: true}
      - text: The effect of raising the opposing force is to raise the chamber pressure.
        testable: true
        claims:
          - {cause: F_ext, change: increase, effect: p_ch, kind: increases}
      - text: For any line pressure, a higher drive voltage results in a chamber pressure that is no lower.
        testable: true
        claims:
          - {cause: u_valve, change: increase, effect: p_ch, kind: not_below}
      - text: Cylinder force and chamber pressure shall not be reduced by an increase in line pressure.
        testable: true
        claims:
          - {cause: p_line, change: increase, effect: F_cyl, kind: not_below}
          - {cause: p_line, change: increase, effect: p_ch, kind: not_below}
      - text: The piston position shall come to rest within 2 s of the last change in drive voltage.
        testable: true
        claims:
          - {cause: u_valve, change: null, effect: x, kind: settles, seconds: 2}
      - text: Fittings shall be push-in type.
        testable: false
        claims: []
  - field: oven
    variables:
      - {name: heaterPower, causality: input, unit: kW, description: Electrical heater power, min: 0, max: 12}
      - {name: doorOpen, causality: input, type: boolean, description: Oven door open}
      - {name: fanLevel, causality: input, type: enumeration, description: Circulation fan level, items: ['off', low, high]}
      - {name: ambientTemp, causality: input, unit: degC, description: Kitchen temperature, min: 10, max: 40}
      - {name: loadMass, causality: parameter, unit: kg, description: Mass of the food load, min: 0, max: 20}
      - {name: wallU, causality: parameter, unit: W/K, description: Wall heat loss coefficient, min: 5, max: 40}
      - {name: airTemp, causality: output, unit: degC, description: Oven air temperature}
      - {name: coreTemp, causality: output, unit: degC, description: Food core temperature}
      - {name: heatLoss, causality: output, unit: kW, description: Heat lost through the walls}
      - {name: energyUsed, causality: output, unit: kW.h, description: Cumulative energy consumed}
    sentences:
      - text: The more power the heater receives, the hotter the oven air becomes.
        testable: true
        claims:
          - {cause: heaterPower, change: increase, effect: airTemp, kind: increases}
      - text: Heat lost through the walls shall diminish if the kitchen is warmer.
        testable: true
        claims:
          - {cause: ambientTemp, change: increase, effect: heatLoss, kind: decreases}
      - text: Once everything has settled, wall losses shall be equal to the heater power (within 2 %).
        testable: true
        claims:
          - {cause: null, change: null, effect: heatLoss, kind: equals, expression: heaterPower, tolerance_percent: 2, steady: true}
      - text: The core temperature shall at no time be above the oven air temperature.
        testable: true
        claims:
          - {cause: null, change: null, effect: coreTemp, kind: bounded, max: airTemp}
      - text: Leaving the door open leads to a lower air temperature than keeping it closed.
        testable: true
        claims:
          - {cause: doorOpen, change: increase, effect: airTemp, kind: decreases}
      - text: The energy consumed is the time integral of the heater power.
        testable: true
        claims:
          - {cause: null, change: null, effect: energyUsed, kind: equals, expression: integral(heaterPower)/3600}
      - text: Energy consumption shall be the same for any load mass.
        testable: true
        claims:
          - {cause: loadMass, change: null, effect: energyUsed, kind: independent}
      - text: A well-insulated oven (lower wall heat loss coefficient) reaches a higher air temperature.
        testable: true
        claims:
          - {cause: wallU, change: decrease, effect: airTemp, kind: increases}
      - text: The oven air temperature shall be felt to drop within 5 s when the door opens.
        testable: true
        claims:
          - {cause: doorOpen, change: increase, effect: airTemp, kind: responds, seconds: 5, direction: down}
      - text: When the fan level is high and the door is closed, the air temperature shall not go over 300 °C.
        testable: true
        claims:
          - {cause: null, change: null, effect: airTemp, kind: bounded, max: 300, conditions: [fanLevel == high, doorOpen == false]}
      - text: Cutting heater power by half shall cut the energy consumed by half.
        testable: true
        claims:
          - {cause: heaterPower, change: decrease, effect: energyUsed, kind: proportional}
      - text: The bread shall be evenly browned.
        testable: false
        claims: []
  - field: satellite
    variables:
      - {name: tauCmd, causality: input, unit: N.m, description: Commanded reaction wheel torque, min: -0.2, max: 0.2}
      - {name: sunFlux, causality: input, unit: W/m2, description: Incident solar flux, min: 0, max: 1400}
      - {name: payloadOn, causality: input, type: boolean, description: Payload switched on}
      - {name: heaterDuty, causality: input, unit: '%', description: Battery heater duty cycle, min: 0, max: 100}
      - {name: panelArea, causality: parameter, unit: m2, description: Solar panel area, min: 1, max: 10}
      - {name: wheelSpeed, causality: output, unit: rpm, description: Reaction wheel speed}
      - {name: genPower, causality: output, unit: W, description: Generated solar power}
      - {name: busLoad, causality: output, unit: W, description: Total bus load}
      - {name: battTemp, causality: output, unit: degC, description: Battery temperature}
      - {name: battSoc, causality: output, unit: '%', description: Battery state of charge}
    sentences:
      - text: Generated power shall be proportional to both the solar flux and the panel area.
        testable: true
        claims:
          - {cause: sunFlux, change: increase, effect: genPower, kind: proportional}
          - {cause: panelArea, change: increase, effect: genPower, kind: proportional}
      - text: Switch-on of the payload shall be accompanied by an increase in bus load of at least 40 W.
        testable: true
        claims:
          - {cause: payloadOn, change: increase, effect: busLoad, kind: increases, by: 40}
      - text: While in eclipse (solar flux of zero), the generated power shall be 0 W.
        testable: true
        claims:
          - {cause: null, change: null, effect: genPower, kind: equals, expression: 0, conditions: [sunFlux == 0]}
      - text: The wheel speed shall not exceed 6000 rpm in either direction.
        testable: true
        claims:
          - {cause: null, change: null, effect: wheelSpeed, kind: bounded, min: -6000, max: 6000}
      - text: A higher heater duty cycle keeps the battery warmer at the price of a lower state of charge.
        testable: true
        claims:
          - {cause: heaterDuty, change: increase, effect: battTemp, kind: increases}
          - {cause: heaterDuty, change: increase, effect: battSoc, kind: decreases}
      - text: The wheel speed shall be decoupled from the solar flux.
        testable: true
        claims:
          - {cause: sunFlux, change: null, effect: wheelSpeed, kind: independent}
      - text: 'Battery temperature: between 0 °C and 35 °C in all modes.'
        testable: true
        claims:
          - {cause: null, change: null, effect: battTemp, kind: bounded, min: 0, max: 35}
      - text: The bus load shall reflect a change in heater duty cycle within 1 s.
        testable: true
        claims:
          - {cause: heaterDuty, change: null, effect: busLoad, kind: responds, seconds: 1}
      - text: With the payload off, the state of charge shall not be lower than with the payload on.
        testable: true
        claims:
          - {cause: payloadOn, change: decrease, effect: battSoc, kind: not_below}
      - text: Commanding a larger torque spins the wheel up to a higher speed.
        testable: true
        claims:
          - {cause: tauCmd, change: increase, effect: wheelSpeed, kind: increases}
      - text: The satellite shall de-orbit within 25 years.
        testable: false
        claims: []
  - field: irrigation
    variables:
      - {name: pump_speed, causality: input, unit: '%', description: Irrigation pump speed, min: 0, max: 100}
      - {name: rain, causality: input, unit: mm/h, description: Rainfall intensity, min: 0, max: 30}
      - {name: air_temp, causality: input, unit: degC, description: Air temperature, min: 0, max: 45}
      - {name: zones_open, causality: input, type: integer, description: Number of open zones, min: 1, max: 8}
      - {name: root_depth, causality: parameter, unit: m, description: Root zone depth, min: 0.1, max: 1.5}
      - {name: moisture, causality: output, unit: '%', description: Soil moisture content}
      - {name: et, causality: output, unit: mm/h, description: Evapotranspiration rate}
      - {name: line_pressure, causality: output, unit: bar, description: Main line pressure}
      - {name: runoff, causality: output, unit: mm/h, description: Surface runoff}
      - {name: flow, causality: output, unit: m3/h, description: Total irrigation flow}
    sentences:
      - text: Heavier rain leaves the soil wetter.
        testable: true
        claims:
          - {cause: rain, change: increase, effect: moisture, kind: increases}
      - text: Each additional open zone shall lower the line pressure and add to the total flow.
        testable: true
        claims:
          - {cause: zones_open, change: increase, effect: line_pressure, kind: decreases}
          - {cause: zones_open, change: increase, effect: flow, kind: increases}
      - text: Runoff cannot exceed the rainfall intensity when the pump speed is zero.
        testable: true
        claims:
          - {cause: null, change: null, effect: runoff, kind: bounded, max: rain, conditions: [pump_speed == 0]}
      - text: Evapotranspiration shall be higher in hot weather than in cool weather.
        testable: true
        claims:
          - {cause: air_temp, change: increase, effect: et, kind: increases}
      - text: Rainfall shall not enter into the line pressure.
        testable: true
        claims:
          - {cause: rain, change: null, effect: line_pressure, kind: independent}
      - text: The line pressure is required to have settled (±0.1 bar) at the latest 20 s after the pump speed has been altered.
        testable: true
        claims:
          - {cause: pump_speed, change: null, effect: line_pressure, kind: settles, seconds: 20, tolerance: 0.1}
      - text: Soil moisture is bounded above by 45 %.
        testable: true
        claims:
          - {cause: null, change: null, effect: moisture, kind: bounded, max: 45}
      - text: An increase in rainfall can only increase the runoff.
        testable: true
        claims:
          - {cause: rain, change: increase, effect: runoff, kind: not_below}
      - text: Opening another zone produces a momentary dip in line pressure.
        testable: true
        claims:
          - {cause: zones_open, change: increase, effect: line_pressure, kind: falls_transiently}
      - text: When the pump is slowed down, flow and pressure both drop.
        testable: true
        claims:
          - {cause: pump_speed, change: decrease, effect: flow, kind: decreases}
          - {cause: pump_speed, change: decrease, effect: line_pressure, kind: decreases}
      - text: The flow shall be linearly dependent on the pump speed.
        testable: true
        claims:
          - {cause: pump_speed, change: increase, effect: flow, kind: proportional}
      - text: The farmer shall be able to set a watering schedule.
        testable: false
        claims: []
  - field: elevator
    variables:
      - {name: load_kg, causality: input, unit: kg, description: Passenger load, min: 0, max: 1000}
      - {name: v_ref, causality: input, unit: m/s, description: Velocity reference, min: -2, max: 2}
      - {name: brake, causality: input, type: boolean, description: Holding brake engaged}
      - {name: mains, causality: input, unit: V, description: Mains voltage, min: 360, max: 440}
      - {name: m_cw, causality: parameter, unit: kg, description: Counterweight mass, min: 800, max: 1600}
      - {name: v_car, causality: output, unit: m/s, description: Car velocity}
      - {name: jerk, causality: output, unit: m/s3, description: Car jerk}
      - {name: T_mot, causality: output, unit: N.m, description: Motor torque}
      - {name: I_mains, causality: output, unit: A, description: Mains current}
    sentences:
      - text: The motor shall have to supply more torque as more passenger load is added.
        testable: true
        claims:
          - {cause: load_kg, change: increase, effect: T_mot, kind: increases}
      - text: The car velocity shall agree with the reference to better than 0.02 m/s in steady state.
        testable: true
        claims:
          - {cause: null, change: null, effect: v_car, kind: equals, expression: v_ref, tolerance: 0.02, steady: true}
      - text: Jerk is to be kept within plus or minus 1.5 m/s³.
        testable: true
        claims:
          - {cause: null, change: null, effect: jerk, kind: bounded, min: -1.5, max: 1.5}
      - text: A sag in mains voltage shall be compensated by a higher mains current.
        testable: true
        claims:
          - {cause: mains, change: decrease, effect: I_mains, kind: increases}
      - text: Mains voltage fluctuations shall not be noticeable in the car velocity.
        testable: true
        claims:
          - {cause: mains, change: null, effect: v_car, kind: independent}
      - text: Whenever the holding brake is engaged, the car shall be stationary.
        testable: true
        claims:
          - {cause: null, change: null, effect: v_car, kind: equals, expression: 0, conditions: [brake == true]}
      - text: Making the counterweight heavier reduces the motor torque needed.
        testable: true
        claims:
          - {cause: m_cw, change: increase, effect: T_mot, kind: decreases}
      - text: The car shall attain the reference velocity (±5 %) no more than 3 s after it is changed.
        testable: true
        claims:
          - {cause: v_ref, change: null, effect: v_car, kind: settles, to: v_ref, tolerance_percent: 5, seconds: 3}
      - text: The mains current shall be under 63 A, regardless of load.
        testable: true
        claims:
          - {cause: null, change: null, effect: I_mains, kind: bounded, max: 63}
      - text: It is expected that a step in passenger load disturbs the car velocity only temporarily.
        testable: true
        claims:
          - {cause: load_kg, change: null, effect: v_car, kind: independent, steady: true}
      - text: If the brake is not engaged and the reference is above 0.5 m/s, then increasing the load shall increase the mains current.
        testable: true
        claims:
          - {cause: load_kg, change: increase, effect: I_mains, kind: increases, conditions: [brake == false, v_ref > 0.5]}
      - text: The ride shall be smooth.
        testable: false
        claims: []
  - field: compressor station
    variables:
      - {name: n_drv, causality: input, unit: rpm, description: Driver speed, min: 5000, max: 12000}
      - {name: x_recycle, causality: input, unit: '%', description: Recycle valve opening, min: 0, max: 100}
      - {name: p_suct, causality: input, unit: bar, description: Suction pressure, min: 20, max: 60}
      - {name: T_suct, causality: input, unit: degC, description: Suction temperature, min: 0, max: 50}
      - {name: cooler, causality: input, type: boolean, description: Aftercooler fan on}
      - {name: MW, causality: parameter, unit: g/mol, description: Gas molar mass, min: 16, max: 24}
      - {name: p_disch, causality: output, unit: bar, description: Discharge pressure}
      - {name: T_disch, causality: output, unit: degC, description: Discharge temperature}
      - {name: m_net, causality: output, unit: kg/s, description: Net delivered mass flow}
      - {name: SM, causality: output, unit: '%', description: Surge margin}
      - {name: P_shaft, causality: output, unit: MW, description: Shaft power}
    sentences:
      - text: Discharge pressure shall climb whenever the driver is sped up.
        testable: true
        claims:
          - {cause: n_drv, change: increase, effect: p_disch, kind: increases}
      - text: Opening the recycle valve widens the surge margin at the expense of net flow.
        testable: true
        claims:
          - {cause: x_recycle, change: increase, effect: SM, kind: increases}
          - {cause: x_recycle, change: increase, effect: m_net, kind: decreases}
      - text: A minimum surge margin of 10 % shall be maintained.
        testable: true
        claims:
          - {cause: null, change: null, effect: SM, kind: bounded, min: 10}
      - text: The discharge temperature with the aftercooler fan on shall be lower than with it off.
        testable: true
        claims:
          - {cause: cooler, change: increase, effect: T_disch, kind: decreases}
      - text: Warmer suction gas shall not bring the discharge temperature down.
        testable: true
        claims:
          - {cause: T_suct, change: increase, effect: T_disch, kind: not_below}
      - text: Under constant driver speed, an increased suction pressure will result in an increased shaft power.
        testable: true
        claims:
          - {cause: p_suct, change: increase, effect: P_shaft, kind: increases}
      - text: The aftercooler fan shall not be able to affect the shaft power.
        testable: true
        claims:
          - {cause: cooler, change: null, effect: P_shaft, kind: independent}
      - text: The discharge pressure shall have an absolute maximum of 120 bar.
        testable: true
        claims:
          - {cause: null, change: null, effect: p_disch, kind: bounded, max: 120}
      - text: Within 4 s of the recycle valve being opened, the surge margin shall have grown by 2 percentage points or more.
        testable: true
        claims:
          - {cause: x_recycle, change: increase, effect: SM, kind: responds, seconds: 4, by: 2, direction: up}
      - text: Shaft power shall settle in 60 s or less following speed changes.
        testable: true
        claims:
          - {cause: n_drv, change: null, effect: P_shaft, kind: settles, seconds: 60}
      - text: A heavier gas (higher molar mass) is compressed to a higher discharge pressure.
        testable: true
        claims:
          - {cause: MW, change: increase, effect: p_disch, kind: increases}
      - text: The net flow shall never reverse.
        testable: true
        claims:
          - {cause: null, change: null, effect: m_net, kind: bounded, min: 0}
      - text: The discharge temperature shall be recorded above 100 °C.
        testable: false
        claims: []
      - text: The surge margin shall be calculated every 10 ms.
        testable: false
        claims: []
      - text: A higher driver speed postpones the drop in surge margin.
        testable: false
        claims: []
      - text: The discharge pressure alarm shall trigger above 110 bar.
        testable: false
        claims: []
  - field: bioreactor
    variables:
      - {name: feed_rate, causality: input, unit: L/h, description: Substrate feed rate, min: 0, max: 2}
      - {name: stirrer, causality: input, unit: rpm, description: Stirrer speed, min: 100, max: 1200}
      - {name: base_flow, causality: input, unit: mL/min, description: Base addition rate, min: 0, max: 20}
      - {name: T_jacket, causality: input, unit: degC, description: Jacket temperature, min: 20, max: 45}
      - {name: mu_max, causality: parameter, unit: 1/h, description: Maximum specific growth rate, min: 0.1, max: 0.8}
      - {name: biomass, causality: output, unit: g/L, description: Biomass concentration}
      - {name: substrate, causality: output, unit: g/L, description: Residual substrate concentration}
      - {name: DO, causality: output, unit: '%', description: Dissolved oxygen}
      - {name: pH, causality: output, description: Broth pH}
      - {name: T_broth, causality: output, unit: degC, description: Broth temperature}
      - {name: volume, causality: output, unit: L, description: Broth volume}
    sentences:
      - text: Stirring faster shall improve the dissolved oxygen level.
        testable: true
        claims:
          - {cause: stirrer, change: increase, effect: DO, kind: increases}
      - text: Adding more base makes the pH rise.
        testable: true
        claims:
          - {cause: base_flow, change: increase, effect: pH, kind: increases}
      - text: The broth temperature shall tend towards the jacket temperature, reaching it to within 0.5 K in 30 min.
        testable: true
        claims:
          - {cause: T_jacket, change: null, effect: T_broth, kind: settles, to: T_jacket, tolerance: 0.5, seconds: 1800}
      - text: Concentrations of biomass and substrate shall be non-negative.
        testable: true
        claims:
          - {cause: null, change: null, effect: biomass, kind: bounded, min: 0}
          - {cause: null, change: null, effect: substrate, kind: bounded, min: 0}
      - text: A strain with a higher maximum growth rate leaves less residual substrate.
        testable: true
        claims:
          - {cause: mu_max, change: increase, effect: substrate, kind: decreases}
      - text: The broth volume shall not be sensitive to stirrer speed.
        testable: true
        claims:
          - {cause: stirrer, change: null, effect: volume, kind: independent}
      - text: The pH must be within the limits 6.5 and 7.5.
        testable: true
        claims:
          - {cause: null, change: null, effect: pH, kind: bounded, min: 6.5, max: 7.5}
      - text: If the feed rate is suddenly raised, the substrate concentration shall show a short-term increase.
        testable: true
        claims:
          - {cause: feed_rate, change: increase, effect: substrate, kind: rises_transiently}
      - text: At higher feed rates, the final biomass concentration shall be higher and the dissolved oxygen lower.
        testable: true
        claims:
          - {cause: feed_rate, change: increase, effect: biomass, kind: increases}
          - {cause: feed_rate, change: increase, effect: DO, kind: decreases}
      - text: Dissolved oxygen shall recover to at least 30 % within 2 min after the stirrer speed is raised to 1000 rpm.
        testable: true
        claims:
          - {cause: stirrer, change: increase, effect: DO, kind: bounded, min: 30, seconds: 120}
      - text: The pH shall react to a change in base addition with a delay of less than 10 s.
        testable: true
        claims:
          - {cause: base_flow, change: null, effect: pH, kind: responds, seconds: 10}
      - text: The vessel shall be sterilised at 121 °C for 20 min.
        testable: false
        claims: []
  - field: ev charger
    variables:
      - {name: I_set, causality: input, unit: A, description: Charging current setpoint, min: 0, max: 200}
      - {name: V_grid, causality: input, unit: V, description: Grid voltage, min: 360, max: 440}
      - {name: T_amb, causality: input, unit: degC, description: Ambient temperature, min: -25, max: 50}
      - {name: plugged, causality: input, type: boolean, description: Vehicle plugged in}
      - {name: R_cable, causality: parameter, unit: Ohm, description: Cable resistance, min: 0.001, max: 0.05}
      - {name: I_dc, causality: output, unit: A, description: DC charging current}
      - {name: P_grid, causality: output, unit: kW, description: Power drawn from the grid}
      - {name: P_dc, causality: output, unit: kW, description: DC output power}
      - {name: T_conn, causality: output, unit: degC, description: Connector temperature}
      - {name: P_loss, causality: output, unit: kW, description: Power loss}
    sentences:
      - text: No current shall flow unless the vehicle is plugged in.
        testable: true
        claims:
          - {cause: null, change: null, effect: I_dc, kind: equals, expression: 0, conditions: [plugged == false]}
      - text: While the vehicle is plugged in, the charging current shall be regulated to the setpoint with an error below 1 A.
        testable: true
        claims:
          - {cause: null, change: null, effect: I_dc, kind: equals, expression: I_set, tolerance: 1, conditions: [plugged == true]}
      - text: Unplugging the vehicle shall cut the charging current to zero within 100 ms.
        testable: true
        claims:
          - {cause: plugged, change: decrease, effect: I_dc, kind: settles, to: 0, seconds: 0.1}
      - text: The power loss is the difference between grid power and DC output power.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_loss, kind: equals, expression: P_grid - P_dc}
      - text: Higher cable resistance, higher losses.
        testable: true
        claims:
          - {cause: R_cable, change: increase, effect: P_loss, kind: increases}
      - text: The connector shall not get hotter than 90 °C.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_conn, kind: bounded, max: 90}
      - text: Neither an increase nor a decrease in grid voltage shall alter the charging current.
        testable: true
        claims:
          - {cause: V_grid, change: null, effect: I_dc, kind: independent}
      - text: The connector temperature shall be an increasing function of both the current setpoint and the ambient temperature.
        testable: true
        claims:
          - {cause: I_set, change: increase, effect: T_conn, kind: increases}
          - {cause: T_amb, change: increase, effect: T_conn, kind: increases}
      - text: Reducing the setpoint shall be reflected in a lower grid power within 1 s.
        testable: true
        claims:
          - {cause: I_set, change: decrease, effect: P_grid, kind: responds, seconds: 1, direction: down}
      - text: Grid power shall be greater than or equal to the DC output power in all cases.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_grid, kind: bounded, min: P_dc}
      - text: At ambient temperatures of 40 °C and above, the charging current shall be no more than 150 A.
        testable: true
        claims:
          - {cause: null, change: null, effect: I_dc, kind: bounded, max: 150, conditions: [T_amb >= 40]}
      - text: The charger shall accept payment by card.
        testable: false
        claims: []
  - field: acoustics
    variables:
      - {name: drive, causality: input, unit: V, description: Amplifier drive voltage, min: 0, max: 30}
      - {name: distance, causality: input, unit: m, description: Listening distance, min: 1, max: 20}
      - {name: mute, causality: input, type: boolean, description: Mute active}
      - {name: Re, causality: parameter, unit: Ohm, description: Voice coil resistance, min: 3, max: 16}
      - {name: spl, causality: output, unit: dB, description: Sound pressure level}
      - {name: excursion, causality: output, unit: mm, description: Cone excursion}
      - {name: T_vc, causality: output, unit: degC, description: Voice coil temperature}
      - {name: I_vc, causality: output, unit: A, description: Voice coil current}
    sentences:
      - text: Moving further away, i.e. increasing the listening distance, reduces the SPL.
        testable: true
        claims:
          - {cause: distance, change: increase, effect: spl, kind: decreases}
      - text: The voice coil current shall be the drive voltage over the voice coil resistance, provided mute is not active.
        testable: true
        claims:
          - {cause: null, change: null, effect: I_vc, kind: equals, expression: drive/Re, conditions: [mute == false]}
      - text: Cone excursion doubles for every doubling of the drive voltage.
        testable: true
        claims:
          - {cause: drive, change: increase, effect: excursion, kind: proportional}
      - text: The voice coil heats up more at higher drive voltage.
        testable: true
        claims:
          - {cause: drive, change: increase, effect: T_vc, kind: increases}
      - text: Listening distance obviously cannot change the cone excursion.
        testable: true
        claims:
          - {cause: distance, change: null, effect: excursion, kind: independent}
      - text: Muting shall drop the sound pressure level within 10 ms.
        testable: true
        claims:
          - {cause: mute, change: increase, effect: spl, kind: responds, seconds: 0.01, direction: down}
      - text: Cone excursion shall not go beyond 8 mm.
        testable: true
        claims:
          - {cause: null, change: null, effect: excursion, kind: bounded, max: 8}
      - text: The current shall decrease if the coil resistance is made larger, and vice versa.
        testable: true
        claims:
          - {cause: Re, change: increase, effect: I_vc, kind: decreases}
      - text: The loudspeaker shall sound natural.
        testable: false
        claims: []
  - field: cooling tower
    variables:
      - {name: fan, causality: input, unit: '%', description: Fan speed, min: 0, max: 100}
      - {name: T_wb, causality: input, unit: degC, description: Wet-bulb temperature, min: 5, max: 30}
      - {name: m_w, causality: input, unit: kg/s, description: Circulating water flow, min: 50, max: 300}
      - {name: T_hot, causality: input, unit: degC, description: Hot water inlet temperature, min: 25, max: 45}
      - {name: bypass, causality: input, type: boolean, description: Bypass open}
      - {name: T_cold, causality: output, unit: degC, description: Cold water outlet temperature}
      - {name: evap, causality: output, unit: kg/s, description: Evaporation loss}
      - {name: Q_rej, causality: output, unit: MW, description: Heat rejected}
      - {name: P_fan, causality: output, unit: kW, description: Fan power}
    sentences:
      - text: If the wet-bulb temperature increases, the cold water temperature shall increase accordingly.
        testable: true
        claims:
          - {cause: T_wb, change: increase, effect: T_cold, kind: increases}
      - text: The tower shall reject more heat when the fan speed is higher.
        testable: true
        claims:
          - {cause: fan, change: increase, effect: Q_rej, kind: increases}
      - text: A decrease in fan speed shall lead to a decrease in evaporation loss.
        testable: true
        claims:
          - {cause: fan, change: decrease, effect: evap, kind: decreases}
      - text: The cold water outlet temperature shall never be lower than the wet-bulb temperature.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_cold, kind: bounded, min: T_wb}
      - text: Fan power shall be independent of the water flow.
        testable: true
        claims:
          - {cause: m_w, change: null, effect: P_fan, kind: independent}
      - text: While the bypass is closed, increasing the fan speed shall lower the outlet temperature.
        testable: true
        claims:
          - {cause: fan, change: increase, effect: T_cold, kind: decreases, conditions: [bypass == false]}
      - text: The outlet temperature shall settle within 300 s after a step in the inlet temperature.
        testable: true
        claims:
          - {cause: T_hot, change: null, effect: T_cold, kind: settles, seconds: 300}
      - text: Hotter inlet water shall not reduce the heat rejected.
        testable: true
        claims:
          - {cause: T_hot, change: increase, effect: Q_rej, kind: not_below}
      - text: The evaporation loss shall not exceed 2 % of the circulating water flow.
        testable: true
        claims:
          - {cause: null, change: null, effect: evap, kind: bounded, max: 0.02*m_w}
      - text: The fan power shall respond to a change of fan speed within 2 s.
        testable: true
        claims:
          - {cause: fan, change: null, effect: P_fan, kind: responds, seconds: 2}
      - text: The basin shall be drained in winter.
        testable: false
        claims: []
  - field: servo
    variables:
      - {name: u, causality: input, unit: V, description: Armature voltage, min: 0, max: 24}
      - {name: M_L, causality: input, unit: N.m, description: Load torque, min: 0, max: 1}
      - {name: R_a, causality: parameter, unit: Ohm, description: Armature resistance, min: 0.5, max: 5}
      - {name: J, causality: parameter, unit: kg.m2, description: Moment of inertia, min: 0.001, max: 0.01}
      - {name: omega, causality: output, unit: rad/s, description: Angular velocity of the shaft}
      - {name: i_a, causality: output, unit: A, description: Armature current}
      - {name: M_e, causality: output, unit: N.m, description: Electromagnetic torque}
      - {name: e_b, causality: output, unit: V, description: Back EMF}
    sentences:
      - text: When the armature voltage is increased, the motor shall eventually run faster.
        testable: true
        claims:
          - {cause: u, change: increase, effect: omega, kind: increases}
      - text: The back EMF shall be equal to 0.05 times the angular velocity.
        testable: true
        claims:
          - {cause: null, change: null, effect: e_b, kind: equals, expression: 0.05*omega}
      - text: An increase in load torque shall decrease the speed and increase the current.
        testable: true
        claims:
          - {cause: M_L, change: increase, effect: omega, kind: decreases}
          - {cause: M_L, change: increase, effect: i_a, kind: increases}
      - text: The moment of inertia shall have no effect on the steady-state speed.
        testable: true
        claims:
          - {cause: J, change: null, effect: omega, kind: independent, steady: true}
      - text: A step increase in voltage shall cause an inrush, i.e. a transient rise, in the armature current.
        testable: true
        claims:
          - {cause: u, change: increase, effect: i_a, kind: rises_transiently}
      - text: In steady state the electromagnetic torque shall balance the load torque to within 0.01 N·m.
        testable: true
        claims:
          - {cause: null, change: null, effect: M_e, kind: equals, expression: M_L, tolerance: 0.01, steady: true}
      - text: The armature current shall not exceed 20 A in magnitude.
        testable: true
        claims:
          - {cause: null, change: null, effect: i_a, kind: bounded, min: -20, max: 20}
      - text: For a load torque greater than 0.1 N·m, a higher armature resistance gives a lower speed.
        testable: true
        claims:
          - {cause: R_a, change: increase, effect: omega, kind: decreases, conditions: [M_L > 0.1]}
      - text: At no load, the final speed is proportional to the armature voltage.
        testable: true
        claims:
          - {cause: u, change: increase, effect: omega, kind: proportional, steady: true, conditions: [M_L == 0]}
      - text: Speed shall reach 63 % of its final value in less than 0.2 s after a voltage step.
        testable: true
        claims:
          - {cause: u, change: null, effect: omega, kind: responds, seconds: 0.2}
      - text: The brushes shall last 3000 h.
        testable: false
        claims: []
  - field: river
    variables:
      - {name: rainfall, causality: input, unit: mm/h, description: Rainfall over the catchment, min: 0, max: 50}
      - {name: pump_on, causality: input, type: boolean, description: Drainage pump on}
      - {name: weir_height, causality: input, unit: m, description: Weir crest height, min: 0.5, max: 3}
      - {name: infiltration, causality: parameter, unit: mm/h, description: Soil infiltration capacity, min: 1, max: 30}
      - {name: stage, causality: output, unit: m, description: Upstream water level}
      - {name: outflow, causality: output, unit: m3/s, description: Flow over the weir}
      - {name: polder_level, causality: output, unit: m, description: Polder water level}
    sentences:
      - text: More rain shall never result in a lower outflow.
        testable: true
        claims:
          - {cause: rainfall, change: increase, effect: outflow, kind: not_below}
      - text: Raising the weir crest causes the upstream water level to rise.
        testable: true
        claims:
          - {cause: weir_height, change: increase, effect: stage, kind: increases}
      - text: Raising the weir temporarily reduces the flow over the weir.
        testable: true
        claims:
          - {cause: weir_height, change: increase, effect: outflow, kind: falls_transiently}
      - text: The polder level shall fall once the drainage pump has been started.
        testable: true
        claims:
          - {cause: pump_on, change: increase, effect: polder_level, kind: decreases}
      - text: Soils with a greater infiltration capacity produce less outflow.
        testable: true
        claims:
          - {cause: infiltration, change: increase, effect: outflow, kind: decreases}
      - text: As long as rainfall stays below 20 mm/h, the upstream level shall remain below 4.5 m.
        testable: true
        claims:
          - {cause: null, change: null, effect: stage, kind: bounded, max: 4.5, conditions: [rainfall < 20]}
      - text: The state of the pump does not influence the upstream water level.
        testable: true
        claims:
          - {cause: pump_on, change: null, effect: stage, kind: independent}
      - text: The outflow shall begin to increase not later than one hour after the rainfall increases.
        testable: true
        claims:
          - {cause: rainfall, change: increase, effect: outflow, kind: responds, seconds: 3600, direction: up}
      - text: Lowering the crest height by 0.5 m shall lower the upstream level by at least 0.3 m.
        testable: true
        claims:
          - {cause: weir_height, change: decrease, effect: stage, kind: decreases, by: 0.3}
      - text: Residents shall be warned in good time.
        testable: false
        claims: []
  - field: brake
    variables:
      - {name: pedal_force, causality: input, unit: N, description: Pedal force, min: 0, max: 500}
      - {name: mu_road, causality: input, description: Road friction coefficient, min: 0.1, max: 1}
      - {name: abs_on, causality: input, type: boolean, description: ABS enabled}
      - {name: disc_mass, causality: parameter, unit: kg, description: Brake disc mass, min: 4, max: 12}
      - {name: p_line, causality: output, unit: bar, description: Brake line pressure}
      - {name: decel, causality: output, unit: m/s2, description: Vehicle deceleration}
      - {name: T_disc, causality: output, unit: degC, description: Disc temperature}
      - {name: slip, causality: output, unit: '1', description: Wheel slip ratio}
    sentences:
      - text: Harder braking, that is a greater pedal force, shall produce a greater deceleration.
        testable: true
        claims:
          - {cause: pedal_force, change: increase, effect: decel, kind: increases}
      - text: The line pressure shall rise in proportion to the pedal force.
        testable: true
        claims:
          - {cause: pedal_force, change: increase, effect: p_line, kind: proportional}
      - text: With ABS enabled, wheel slip shall be kept below 0.25.
        testable: true
        claims:
          - {cause: null, change: null, effect: slip, kind: bounded, max: 0.25, conditions: [abs_on == true]}
      - text: The deceleration achieved shall not be greater on a road with lower friction.
        testable: true
        claims:
          - {cause: mu_road, change: decrease, effect: decel, kind: not_above}
      - text: A heavier disc stays cooler.
        testable: true
        claims:
          - {cause: disc_mass, change: increase, effect: T_disc, kind: decreases}
      - text: The line pressure shall be built up within 150 ms of the pedal force being applied.
        testable: true
        claims:
          - {cause: pedal_force, change: increase, effect: p_line, kind: responds, seconds: 0.15}
      - text: Disc mass must not alter the line pressure in any way.
        testable: true
        claims:
          - {cause: disc_mass, change: null, effect: p_line, kind: independent}
      - text: The disc temperature shall be limited to 700 °C so as to prevent fading.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_disc, kind: bounded, max: 700}
      - text: Deceleration ≤ 9.81 × road friction coefficient.
        testable: true
        claims:
          - {cause: null, change: null, effect: decel, kind: bounded, max: 9.81*mu_road}
      - text: The pedal shall feel firm.
        testable: false
        claims: []
  - field: kiln
    variables:
      - {name: fuel, causality: input, unit: kg/h, description: Fuel flow, min: 10, max: 90}
      - {name: feed, causality: input, unit: t/h, description: Feed rate, min: 1, max: 9}
      - {name: T_air, causality: input, unit: degC, description: Combustion air temperature, min: 0, max: 400}
      - {name: draught, causality: input, unit: Pa, description: Draught, min: 10, max: 200}
      - {name: T_ref, causality: input, unit: degC, description: Bed temperature set-point, min: 700, max: 1000}
      - {name: T_bed, causality: output, unit: degC, description: Bed temperature}
      - {name: T_shell, causality: output, unit: degC, description: Shell temperature}
      - {name: x_shell, causality: output, unit: mm, description: Shell elongation}
      - {name: P_fan, causality: output, unit: kW, description: Fan power}
      - {name: q_gas, causality: output, unit: m3/h, description: Flue gas flow}
      - {name: h_silo, causality: output, unit: m, description: Silo level}
    sentences:
      - text: 'Shell temperature, upper limit: 380 °C.'
        testable: true
        claims:
          - {cause: null, change: null, effect: T_shell, kind: bounded, max: 380}
      - text: 'Permissible maximum fan power = 45 kW'
        testable: true
        claims:
          - {cause: null, change: null, effect: P_fan, kind: bounded, max: 45}
      - text: 'Silo level (min.): 0.5 m.'
        testable: true
        claims:
          - {cause: null, change: null, effect: h_silo, kind: bounded, min: 0.5}
      - text: 'Operating range of the flue gas flow: 200 to 900 m3/h.'
        testable: true
        claims:
          - {cause: null, change: null, effect: q_gas, kind: bounded, min: 200, max: 900}
      - text: The fan power is 45 kW at most.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_fan, kind: bounded, max: 45}
      - text: The kiln shall need no more than 45 kW of fan power.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_fan, kind: bounded, max: 45}
      - text: The shell shall be kept below 380 °C.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_shell, kind: bounded, max: 380}
      - text: The silo level lies between 0.5 and 12 m.
        testable: true
        claims:
          - {cause: null, change: null, effect: h_silo, kind: bounded, min: 0.5, max: 12}
      - text: The silo level shall stay within its permissible range (0.5 to 12 m).
        testable: true
        claims:
          - {cause: null, change: null, effect: h_silo, kind: bounded, min: 0.5, max: 12}
      - text: Under no operating condition may the shell temperature pass 380 °C.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_shell, kind: bounded, max: 380}
      - text: There shall be no reverse flue gas flow.
        testable: true
        claims:
          - {cause: null, change: null, effect: q_gas, kind: bounded, min: 0}
      - text: In sustained operation the bed temperature shall be 650 °C or hotter.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_bed, kind: bounded, min: 650, steady: true}
      - text: With the draught at 80 Pa or below, the fan power shall not exceed 20 kW.
        testable: true
        claims:
          - {cause: null, change: null, effect: P_fan, kind: bounded, max: 20, conditions: [draught < 80]}
      - text: With a feed rate of 5 t/h or less, the shell temperature shall stay under 300 °C.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_shell, kind: bounded, max: 300, conditions: [feed < 5]}
      - text: More fuel shall stretch the shell further.
        testable: true
        claims:
          - {cause: fuel, change: increase, effect: x_shell, kind: increases}
      - text: Preheating the combustion air raises the bed temperature.
        testable: true
        claims:
          - {cause: T_air, change: increase, effect: T_bed, kind: increases}
      - text: The shell temperature recedes as the feed rate grows.
        testable: true
        claims:
          - {cause: feed, change: increase, effect: T_shell, kind: decreases}
      - text: An amplification of the draught shall bring an escalation of fan power.
        testable: true
        claims:
          - {cause: draught, change: increase, effect: P_fan, kind: increases}
      - text: The fan power can be cut by easing the draught.
        testable: true
        claims:
          - {cause: draught, change: decrease, effect: P_fan, kind: decreases}
      - text: The flue gas flow is driven up by stepping up the fuel flow.
        testable: true
        claims:
          - {cause: fuel, change: increase, effect: q_gas, kind: increases}
      - text: When the operator raises the fuel flow, the shell shall get hotter.
        testable: true
        claims:
          - {cause: fuel, change: increase, effect: T_shell, kind: increases}
      - text: A higher feed rate shall empty the silo sooner.
        testable: true
        claims:
          - {cause: feed, change: increase, effect: h_silo, kind: not_above}
      - text: Twice the draught shall need four times the fan power.
        testable: true
        claims:
          - {cause: draught, change: increase, effect: P_fan, kind: proportional}
      - text: The shell temperature shall not be affected by a change of draught by more than 3 K.
        testable: true
        claims:
          - {cause: draught, change: null, effect: T_shell, kind: independent, tolerance: 3}
      - text: The steady-state error shall be below 4 K.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_bed, kind: equals, expression: T_ref, tolerance: 4, steady: true}
      - text: The controller shall remove any steady-state offset in the bed temperature.
        testable: true
        claims:
          - {cause: null, change: null, effect: T_bed, kind: equals, expression: T_ref, steady: true}
      - text: After a feed step the bed temperature error shall be back below 5 K within 20 min.
        testable: true
        claims:
          - {cause: feed, change: null, effect: T_bed, kind: settles, to: T_ref, tolerance: 5, seconds: 1200}
