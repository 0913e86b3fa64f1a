/* A water tower: a pump with a lag fills it, and the town draws from it. */
#include "model.h"

enum { PUMP_SPEED, DEMAND, LEVEL, INFLOW, AREA, CAPACITY, PUMP_LAG, LEVEL_START, VALUE_COUNT };
enum { HEIGHT, FLOW, STATE_COUNT };

static const double LITRES_PER_CUBIC_METRE = 1000;

static const char *objection(const double *v) {
    return v[AREA] > 0 && v[PUMP_LAG] > 0 ? NULL : "the area and the pump's lag must be above zero";
}

static void initial_states(const double *v, double *x) {
    x[HEIGHT] = v[LEVEL_START];
    x[FLOW] = v[CAPACITY] * v[PUMP_SPEED];
}

static void derivatives(const double *v, const double *x, double *dx) {
    dx[HEIGHT] = (x[FLOW] - v[DEMAND]) / LITRES_PER_CUBIC_METRE / v[AREA];
    dx[FLOW] = (v[CAPACITY] * v[PUMP_SPEED] - x[FLOW]) / v[PUMP_LAG];
}

static void update(double *v, double *x) {
    v[LEVEL] = x[HEIGHT] = clamp(x[HEIGHT], 0, 5);
    v[INFLOW] = x[FLOW];
}

const Model model = {
    .guid = "{0b8e5f34-27c1-4d6a-8e93-5a41c7d2f960}",
    .first_output = LEVEL,
    .first_parameter = AREA,
    .value_count = VALUE_COUNT,
    .state_count = STATE_COUNT,
    .max_step = 0.5,
    .start = {[PUMP_SPEED] = 0.4, [DEMAND] = 20, [AREA] = 1, [CAPACITY] = 50, [PUMP_LAG] = 2, [LEVEL_START] = 3},
    .objection = objection,
    .initial_states = initial_states,
    .derivatives = derivatives,
    .update = update,
};
