# The words that variables are named with. Every value is a list, separated by commas.

# Spellings, abbreviations and synonyms, each with what it stands for.
same:
  temperature: temp, tmp, tempr
  pressure: press, pres, prs
  flow: flow rate, flowrate, rate of flow, flw, vdot, qdot, throughput
  mass flow: massflow, mdot, mflow, m dot, massflowrate, mass flowrate
  volume: vol, volumetric
  air flow: airflow
  air speed: airspeed
  inlet flow: inflow, influx, inflow rate
  outlet flow: outflow, outflow rate
  inlet: entering, incoming, intake, into, entry, entrance, inbound, enter
  outlet: out, leaving, outgoing, exit, exiting, outbound
  speed: velocity, vel, spd, rpm, rate of rotation, rotation rate
  rotational: angular, rotation, rotary, rotating
  acceleration: accel, acc
  deceleration: decel
  position: pos, posn
  angle: ang
  level: lvl, lev
  voltage: volt, vlt
  current: curr, cur, amperage, amps
  power: pwr, pow, wattage
  torque: trq, tq, tau
  force: frc
  frequency: freq
  concentration: conc
  efficiency: eff, eta
  resistance: res
  coefficient: coeff, coef
  mass: weight
  humidity: hum, rh
  state charge: soc, state of charge, charge level, charge state
  setpoint: set point, sp, setp, reference, ref, target, desired, set value, wanted
  speed setpoint: set speed
  temperature setpoint: set temperature
  pressure setpoint: set pressure
  command: cmd, commanded, request, req, requested, demand, dmd, demanded
  ambient: amb, surrounding, surroundings, weather, day, climate, environment, env, environmental
  outdoor: outside, exterior, external, ext
  indoor: inside, interior
  maximum: max, highest, peak
  minimum: min, lowest
  initial: init, starting
  nominal: nom, rated
  error: err
  difference: diff, delta, differential
  average: avg, mean
  battery: batt, bat
  motor: mot
  generator: gen
  vehicle: veh, car
  aircraft: airplane, aeroplane, plane
  valve: vlv
  cylinder: cyl
  compressor: comp
  condenser: cond
  evaporator: evap
  controller: ctrl, ctl
  supply: sup, supplied
  return: ret
  electric: electrical, elec, el
  mechanical: mech
  hydraulic: hyd
  liquid: liq, fluid
  heat: heating
  leak: leakage
  loss: lost
  consumption: consumed, consume, usage, use
  production: produced, produce, generated, generation
  rotor: rot
  number: num, count
  enable: en, ena, enabled
  gradient: grade, slope, incline, inclination
  irradiance: irradiation, insolation, radiation, sunlight, sunshine
  solar: sun
  altitude: alt
  displacement: disp
  rain: rainfall, precipitation
  carbon dioxide: co2, co₂
  oxygen: o2, o₂
  extract: extraction
  infusion: infused
  ventilation: vent
  deflection: defl, deflect
  vibration: vibrate
  dissipation: dissipate
  evaporation: evaporate
  emission: emit, emitted
  occupant: occupancy, people, person

# Words that may stand for one another where nothing fits better.
near:
  - position, opening, travel, stroke, lift, displacement, extension, setting
  - position, angle, deflection, setting
  - displacement, deflection
  - level, height, depth, head
  - height, altitude, elevation
  - level, concentration, content
  - force, thrust, effort, pull
  - power, duty, output
  - heat, thermal
  - heat, heater
  - cool, cooler
  - cool, coolant
  - flow, discharge, delivery
  - flow, rate
  - consumption, draw, flow
  - setpoint, command, setting
  - ambient, outdoor
  - inlet, input
  - outlet, output
  - inlet, supply, feed
  - inlet, suction
  - inlet, upstream
  - outlet, downstream
  - outlet, discharge, delivery
  - room, zone, indoor, space
  - shaft, rotor, motor
  - coil, solenoid
  - coil, winding
  - cell, battery, pack
  - tank, vessel, reservoir
  - piston, rod, cylinder, actuator, ram
  - water, liquid, coolant
  - grid, mains, network
  - accelerator, throttle
  - concentration, content, fraction
  - position, height
  - current, draw
  - production, output, power
  - drop, loss, difference
  - alarm, warning, alert

# A name with one of these is never the name with the other.
opposites:
  - inlet, outlet
  - supply, return
  - hot, cold
  - indoor, outdoor
  - front, rear
  - left, right
  - upper, lower
  - maximum, minimum
  - primary, secondary

# What a variable can measure, with a unit of that kind where one tells it apart.
quantities:
  temperature: K
  pressure: Pa
  flow: kg/s, m3/s
  speed: m/s, rad/s
  acceleration: m/s2
  voltage: V
  current: A
  power: W
  force: N
  mass: kg
  resistance: Ohm
  volume: m3
  area: m2
  time: s
  "": position, angle, level, torque, frequency, concentration, efficiency, energy, humidity, charge, density, length,
    height, altitude, distance, displacement, deflection, opening, load, rate, ratio, gain, stiffness, damping, thrust,
    coefficient, irradiance, inertia, capacity, viscosity, diameter, thickness, stress, strain, consumption

# More of the thing can be less of these: a heavier load has a lower resistance.
inverse: resistance, impedance, transmittance, conductivity, interval, period

# A variable with one of these words is not the plain quantity: "speed" is rather the speed than its set-point.
marks: setpoint, command, maximum, minimum, initial, nominal, error, limit, threshold, difference, offset, gain, alarm

# Words that say nothing about which variable is meant.
neutral: value, signal, actual, measured, simulated, computed, calculated, resulting, reported, predicted, modelled,
  modeled, estimated, indicated, applied, delivered, developed, achieved, system, model, variable, parameter, amount,
  reading, instantaneous, present, available, own, respective, corresponding, drawn, production, flag,
  status, level, rotational, setting, selected, its, their, observed, obtained, prevailing, imposed, fmu, unit,
  quantity, exerted, transferred, passing, stored, sensed, absorbed, provided, required, operating, overall, input, output

# Of those, the ones that can end a name without being a participle.
neutral nouns: value, signal, variable, parameter, amount, reading, flag, status, level, setting, quantity, input, output

# Equipment and the like. One more of these in a name that is whole without it changes nothing: "the motor's winding
# temperature". It does where the variable belongs to other equipment.
things: aircraft, actuator, accumulator, amplifier, battery, beam, bearing, blade, boiler, brake, bridge, building, bus,
  cabin, cable, capacitor, cell, chamber, chiller, circuit, coil, column, compressor, condenser, converter, conveyor,
  cooler, crane, cylinder, damper, device, drive, drum, duct, engine, evaporator, exchanger, fan, filter, furnace, gearbox,
  generator, greenhouse, grid, heater, house, inductor, inverter, joint, line, loop, machine, module, motor, network,
  nozzle, oven, pack, panel, patient, pipe, piston, plant, process, propeller, pump, radiator, reactor, reservoir, robot,
  rod, room, rotor, shaft, ship, spring, stack, stator, structure, tank, train, transformer, turbine, tyre, valve,
  vehicle, vessel, wheel, winding, wing, zone, total, net, main, effective, electric, mechanical, hydraulic, thermal, air

# These join the words of a name: "flow through the valve".
joiners: along, onto, around, of, in, at, on, through, across, from, to, by, for, inside, within, per, between, over, with, that, which,
  and, or, is, be, as, when, if, after, before, than

# A Boolean with one of these words is true when the thing is off.
switched off: "off, disable, inhibit, inactive, disconnect, disengage, block, release"

# Endings and beginnings of identifiers that say nothing.
affixes: u, y, p, par, param, inp, var, sig, val, real, bool, b

# What an identifier's first letter may measure, where nothing else says. The document's words choose among them.
symbols:
  T: temperature, torque
  theta: angle, temperature
  phi: angle
  p: pressure
  P: power, pressure
  q: flow
  Q: flow, heat, power
  Qdot: flow, heat, power
  h: level, height
  H: level, height
  x: position, displacement
  v: speed, voltage
  V: voltage, volume
  U: voltage
  i: current
  I: current
  w: speed
  omega: speed
  "n": speed
  "N": speed
  F: force, flow
  M: torque
  m: mass
  c: concentration
  C: concentration
  E: energy

# Words whose stem no rule gives, each followed by its forms.
irregular: be is are was were been being, have has had having, do does did doing done, go goes went gone going, rise
  rose risen, fall fell fallen, grow grew grown, keep kept, hold held, lead led, make made, bring brought, drive drove
  driven, draw drew drawn, take took taken, begin began begun, become became, run ran, show shown, see seen, feed fed,
  lose lost, add added adding, use used using uses, speed sped, shrink shrank shrunk, sink sank sunk, build built, get
  got, die dies died dying, lie lies lying, tie ties tied, gas gases

# Stemming would confuse each of these with another word.
unstemmed: bearing, following, note, provided, rated, setting, spring, string, winding
