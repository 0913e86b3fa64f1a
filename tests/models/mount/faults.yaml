# Each fault replaces one piece of mount.c.
weak_damper:
  what: The damper gives a tenth of its force.
  replace: 1000 * v[DAMPING]
  with: 100 * v[DAMPING]
damping_ignored:
  what: The damping coefficient is always the nominal one.
  replace: 1000 * v[DAMPING]
  with: 1000 * 8
one_way_damper:
  what: The damper resists downward motion only.
  replace: v[DAMPING] * x[SPEED]
  with: v[DAMPING] * (x[SPEED] > 0) * x[SPEED]
hardening_spring:
  what: The spring stiffens with deflection, by a tenth at 16 mm.
  replace: v[STIFFNESS] * deflection
  with: v[STIFFNESS] * deflection * (1 + 400 * deflection * deflection)
stiffness_ignored:
  what: The stiffness is always the nominal one.
  replace: 1000 * v[STIFFNESS]
  with: 1000 * 300
mass_ignored:
  what: The mass is always the nominal one.
  replace: / v[MASS]
  with: / 1200
seat_reversed:
  what: The levelling offset acts the wrong way.
  replace: x[POSITION] - v[SEAT]
  with: x[POSITION] + v[SEAT]
weight_counted:
  what: The weight is added, although displacement is measured from the loaded position.
  replace: (1000 * v[FORCE]
  with: (9.81 * v[MASS] + 1000 * v[FORCE]
damper_not_transmitted:
  what: The foundation force leaves out the damper.
  replace: (spring_force(v, x) + damper_force(v, x)) / 1000
  with: spring_force(v, x) / 1000
velocity_in_metres:
  what: The velocity is reported in m/s.
  replace: v[VELOCITY] = 1000 * x[SPEED]
  with: v[VELOCITY] = x[SPEED]
