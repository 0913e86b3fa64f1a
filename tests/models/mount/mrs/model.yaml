version: 1
simulation: {stop_time: 15, step_size: 0.001}
variables:
  appliedForce: {name: Applied force, range: [-5, 5], nominal: 2}
  levelingOffset: {name: Leveling offset, range: [-5, 5], nominal: 0}
  mass: {name: Supported mass, range: [800, 1600], nominal: 1200}
  stiffness: {name: Spring stiffness, range: [200, 400], nominal: 300}
  damping: {name: Damping coefficient, range: [6.0 kN·s/m, 10.0 kN·s/m], nominal: 8.0 kN·s/m}
  displacement: {name: Displacement, range: [-140, 140]}
  velocity: {name: Velocity, range: [-1800, 1800]}
  foundationForce: {name: Foundation force, range: [-45, 45]}
