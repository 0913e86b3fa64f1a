# Each fault replaces one piece of example_project/model/loc.c.
sign_reversed:
  what: The controller closes the valve when the oil is too warm.
  replace: x[T_SUPPLY] - v[SETPOINT]
  with: v[SETPOINT] - x[T_SUPPLY]
no_integral:
  what: The controller is proportional only.
  replace: (command - x[RESET]) / v[INTEGRAL_TIME]
  with: "0"
load_ignored:
  what: The engine always gives the heat of half load.
  replace: v[LOAD_HEAT] * v[LOAD]
  with: v[LOAD_HEAT] * 0.5
no_anti_windup:
  what: The integral part keeps growing while the valve is at a limit.
  replace: (command - x[RESET]) / v[INTEGRAL_TIME]
  with: v[GAIN] * error / v[INTEGRAL_TIME]
setpoint_ignored:
  what: The controller always aims at 75 degC.
  replace: x[T_SUPPLY] - v[SETPOINT]
  with: x[T_SUPPLY] - 75
sensor_bias:
  what: The controller reads the oil 1 K too cold.
  replace: x[T_SUPPLY] - v[SETPOINT]
  with: x[T_SUPPLY] - 1 - v[SETPOINT]
water_flow_ignored:
  what: The water's heat balance always uses the nominal flow.
  replace: v[WATER_FLOW_IN] * CP_WATER
  with: 60 * CP_WATER
wrong_specific_heat:
  what: The water has the specific heat of a glycol mixture.
  replace: CP_WATER = 4.18
  with: CP_WATER = 3.5
water_leak:
  what: Two percent of the water is lost.
  replace: v[WATER_FLOW_OUT] = v[WATER_FLOW_IN]
  with: v[WATER_FLOW_OUT] = 0.98 * v[WATER_FLOW_IN]
slow_valve:
  what: The actuator's time constant is taken to be in minutes.
  replace: (command - x[OPENING]) / v[VALVE_LAG]
  with: (command - x[OPENING]) / (60 * v[VALVE_LAG])
short_stroke:
  what: The valve cannot open more than 0.3, which matters only with warm water at high load.
  replace: x[RESET], 0, 1)
  with: x[RESET], 0, 0.3)
valve_reported_inverted:
  what: The position reported is that of the bypass port.
  replace: v[VALVE] = x[OPENING]
  with: v[VALVE] = 1 - x[OPENING]
