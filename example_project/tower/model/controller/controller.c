/* A PI level controller. It reads the level in centimetres, and gives the pump's speed in percent. */
#include "model.h"

enum { LEVEL, SETPOINT, PUMP_SPEED, GAIN, INTEGRAL_TIME, VALUE_COUNT };
enum { INTEGRAL, STATE_COUNT };

static const char *objection(const double *v) {
    return v[INTEGRAL_TIME] > 0 ? NULL : "the integral time must be above zero";
}

static double speed(const double *v, const double *x) {
    return clamp(v[GAIN] * (v[SETPOINT] - v[LEVEL]) + x[INTEGRAL], 0, 100);
}

static void initial_states(const double *v, double *x) { x[INTEGRAL] = 40; }

/* The integral follows the limited speed, so it cannot wind up. */
static void derivatives(const double *v, const double *x, double *dx) {
    dx[INTEGRAL] = (speed(v, x) - x[INTEGRAL]) / v[INTEGRAL_TIME];
}

static void update(double *v, double *x) { v[PUMP_SPEED] = speed(v, x); }

const Model model = {
    .guid = "{c47a19d2-6e03-4b85-a1f7-92d3e8b05c16}",
    .first_output = PUMP_SPEED,
    .first_parameter = GAIN,
    .value_count = VALUE_COUNT,
    .state_count = STATE_COUNT,
    .max_step = 0.5,
    .start = {[LEVEL] = 300, [SETPOINT] = 300, [GAIN] = 1, [INTEGRAL_TIME] = 40},
    .objection = objection,
    .initial_states = initial_states,
    .derivatives = derivatives,
    .update = update,
};
