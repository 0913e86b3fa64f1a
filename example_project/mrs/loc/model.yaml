version: 1
variables:
  temperature_cooling_liquid_in: {name: Cooling water inlet temperature, range: [30.0 °C, 60.0 °C], nominal: 45.0 °C}
  mass_flow_cooling_liquid_in: {name: Cooling water inlet flow, range: [40, 80], nominal: 60}
  engine_load: {name: Engine load, range: [0, 1], nominal: 0.5}
  setpoint_temperature_oil:
    name: Oil temperature set-point
    range: [70.0 °C, 80.0 °C]
    nominal: 75.0 °C
    setpoint: true
  temperature_cooling_liquid_out: {name: Cooling water outlet temperature, range: [25.0 °C, 65.0 °C]}
  mass_flow_cooling_liquid_out: {name: Cooling water outlet flow, range: [40, 80]}
  temperature_oil: {name: Oil temperature, range: [60.0 °C, 90.0 °C]}
  position_valve: {name: Valve position, range: [0, 1]}
  heat_idle: {name: Heat to the oil at zero load, nominal: 100}
  heat_load: {name: Additional heat at full load, nominal: 300}
  mass_flow_oil: {name: Oil pump delivery, nominal: 25}
  conductance_cooler: {name: Heat exchanger conductance, nominal: 80}
  mass_oil_sump: {name: Oil mass in engine and sump, nominal: 400}
  controller_gain: {name: Controller gain, nominal: 0.06}
  controller_integral_time: {name: Controller integral time, nominal: 20}
  time_constant_valve: {name: Valve actuator time constant, nominal: 3}
  temperature_oil_start: {name: Pre-heating temperature, nominal: 68.0 °C}
