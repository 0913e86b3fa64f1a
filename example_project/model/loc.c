/* A lubricating oil cooler: four well-mixed volumes, a three-way valve and a PI controller.

   engine -> sump -+-> cooler -+-> valve -> supply line -> engine
                   +-- bypass -+

   Temperatures are in degC, heat flows in kW and heat capacities in kJ/K. */
#include "model.h"

enum {
    WATER_IN, WATER_FLOW_IN, LOAD, SETPOINT,
    WATER_OUT, WATER_FLOW_OUT, OIL, VALVE,
    IDLE_HEAT, LOAD_HEAT, OIL_FLOW, CONDUCTANCE, SUMP_MASS, GAIN, INTEGRAL_TIME, VALVE_LAG, OIL_START,
    VALUE_COUNT
};
enum { T_SUMP, T_COOLER, T_SUPPLY, T_WATER, OPENING, RESET, STATE_COUNT };

static const double CP_OIL = 2.0, CP_WATER = 4.18; /* kJ/(kg K) */
static const double COOLER_OIL_MASS = 100, SUPPLY_OIL_MASS = 50, COOLER_WATER_MASS = 300; /* kg */

static const char *objection(const double *v) {
    if (!(v[OIL_FLOW] > 0 && v[SUMP_MASS] > 0)) return "the oil flow and the oil mass must be positive";
    if (!(v[INTEGRAL_TIME] > 0 && v[VALVE_LAG] > 0)) return "time constants must be positive";
    if (!(v[CONDUCTANCE] >= 0)) return "the cooler's conductance must not be negative";
    return NULL;
}

static void initial_states(const double *v, double *x) {
    x[T_SUMP] = x[T_SUPPLY] = v[OIL_START];
    x[T_COOLER] = x[T_WATER] = v[WATER_IN];
    x[OPENING] = x[RESET] = 0;
}

static void heat_balances(const double *v, const double *x, double *dx) {
    const double oil_rate = v[OIL_FLOW] * CP_OIL, water_rate = v[WATER_FLOW_IN] * CP_WATER; /* kW/K */
    const double engine_heat = v[IDLE_HEAT] + v[LOAD_HEAT] * v[LOAD];
    const double exchanged = v[CONDUCTANCE] * (x[T_COOLER] - x[T_WATER]);
    const double mixed = x[OPENING] * x[T_COOLER] + (1 - x[OPENING]) * x[T_SUMP];

    dx[T_SUMP] = (oil_rate * (x[T_SUPPLY] - x[T_SUMP]) + engine_heat) / (v[SUMP_MASS] * CP_OIL);
    dx[T_COOLER] = (x[OPENING] * oil_rate * (x[T_SUMP] - x[T_COOLER]) - exchanged) / (COOLER_OIL_MASS * CP_OIL);
    dx[T_SUPPLY] = oil_rate * (mixed - x[T_SUPPLY]) / (SUPPLY_OIL_MASS * CP_OIL);
    dx[T_WATER] = (water_rate * (v[WATER_IN] - x[T_WATER]) + exchanged) / (COOLER_WATER_MASS * CP_WATER);
}

/* The integral part follows the limited command, so it cannot wind up beyond the valve's travel. */
static void control(const double *v, const double *x, double *dx) {
    const double error = x[T_SUPPLY] - v[SETPOINT];
    const double command = clamp(v[GAIN] * error + x[RESET], 0, 1);

    dx[RESET] = (command - x[RESET]) / v[INTEGRAL_TIME];
    dx[OPENING] = (command - x[OPENING]) / v[VALVE_LAG];
}

static void derivatives(const double *v, const double *x, double *dx) {
    heat_balances(v, x, dx);
    control(v, x, dx);
}

static void update(double *v, double *x) {
    v[WATER_OUT] = x[T_WATER];
    v[WATER_FLOW_OUT] = v[WATER_FLOW_IN];
    v[OIL] = x[T_SUPPLY];
    v[VALVE] = x[OPENING];
}

const Model model = {
    .guid = "{6f1c2d0e-8b57-4a39-9c41-3e7d5a20b6f4}",
    .first_output = WATER_OUT,
    .first_parameter = IDLE_HEAT,
    .value_count = VALUE_COUNT,
    .state_count = STATE_COUNT,
    .max_step = 0.5,
    .start = {
        [WATER_IN] = 45, [WATER_FLOW_IN] = 60, [LOAD] = 0.5, [SETPOINT] = 75,
        [IDLE_HEAT] = 100, [LOAD_HEAT] = 300, [OIL_FLOW] = 25, [CONDUCTANCE] = 80, [SUMP_MASS] = 400,
        [GAIN] = 0.06, [INTEGRAL_TIME] = 20, [VALVE_LAG] = 3, [OIL_START] = 68,
    },
    .objection = objection,
    .initial_states = initial_states,
    .derivatives = derivatives,
    .update = update,
};
