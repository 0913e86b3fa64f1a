/* A diaphragm dosing pump with up to three heads, a flow switch and a totaliser. SI units throughout. */
#include "model.h"

enum {
    RUN, RESET, STROKE, HEADS, SPEED, PRESSURE, TEMPERATURE,
    FLOW, TOTAL, FLOW_SWITCH,
    HEAD_CAPACITY, SLIP, LAG,
    VALUE_COUNT
};
enum { DELIVERY, VOLUME, STATE_COUNT };
enum { SHORT = 1, MEDIUM, FULL };

static const double LITRE_PER_MINUTE = 1e-3 / 60, REFERENCE_TEMPERATURE = 293.15;

static const char *objection(const double *v) {
    if (!(v[STROKE] >= SHORT && v[STROKE] <= FULL)) return "the stroke setting must be 1, 2 or 3";
    return v[LAG] > 0 ? NULL : "the time constant must be positive";
}

static void initial_states(const double *v, double *x) { x[DELIVERY] = x[VOLUME] = 0; }

static double displaced(const double *v) {
    static const double stroke_length[] = {[SHORT] = 0.5, [MEDIUM] = 0.75, [FULL] = 1};
    return v[HEAD_CAPACITY] * v[HEADS] * stroke_length[(int)v[STROKE]] * v[SPEED];
}

static double efficiency(const double *v) {
    return (1 - v[SLIP] * v[PRESSURE]) * (1 - 0.002 * (v[TEMPERATURE] - REFERENCE_TEMPERATURE));
}

static void derivatives(const double *v, const double *x, double *dx) {
    const double demand = v[RUN] ? displaced(v) * efficiency(v) : 0;
    dx[DELIVERY] = (demand - x[DELIVERY]) / v[LAG];
    dx[VOLUME] = x[DELIVERY];
}

static void update(double *v, double *x) {
    if (v[RESET]) x[VOLUME] = 0;
    v[FLOW] = x[DELIVERY];
    v[TOTAL] = x[VOLUME];
    v[FLOW_SWITCH] = x[DELIVERY] > 0.05 * LITRE_PER_MINUTE;
}

const Model model = {
    .guid = "{91d7b3c8-62fa-4e05-a8d4-0c5f1e47b9a3}",
    .first_output = FLOW,
    .first_parameter = HEAD_CAPACITY,
    .value_count = VALUE_COUNT,
    .state_count = STATE_COUNT,
    .max_step = 0.5,
    .start = {
        [RUN] = 1, [RESET] = 0, [STROKE] = MEDIUM, [HEADS] = 2, [SPEED] = 0.6, [PRESSURE] = 4e5,
        [TEMPERATURE] = 293.15, [HEAD_CAPACITY] = 5e-5, [SLIP] = 2e-7, [LAG] = 6,
    },
    .objection = objection,
    .initial_states = initial_states,
    .derivatives = derivatives,
    .update = update,
};
