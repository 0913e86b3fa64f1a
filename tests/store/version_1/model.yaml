version: 1
simulation: {stop_time: 3000, step_size: 1, tolerance: 1.0e-06, interface: co-simulation, solver: cvode}
variables:
  inlet: {name: inlet temperature, unit: K, range: [5 degC, 60 degC], nominal: 20 degC, setpoint: true}
  u: {unit: kg/s, min: 0, max: 10}
  level: {noise_floor: 1 mm}
