version: 1
simulation: {stop_time: 3000, step_size: 2}
variables:
  setpoint: {name: Level set-point, range: [2.5, 3.5], nominal: 3, setpoint: true}
  demand: {range: [5, 40], nominal: 20}
  controller.pump_speed: {name: Pump speed}
  tank.inflow: {name: Inflow}
