/* A machine on a spring and a viscous damper. Variables are in kN and mm; the states are in SI units. */
#include "model.h"

enum {
    FORCE, SEAT,
    DISPLACEMENT, VELOCITY, FOUNDATION_FORCE,
    MASS, STIFFNESS, DAMPING,
    VALUE_COUNT
};
enum { POSITION, SPEED, STATE_COUNT };

static const char *objection(const double *v) { return v[MASS] > 0 ? NULL : "the mass must be positive"; }

static void initial_states(const double *v, double *x) { x[POSITION] = x[SPEED] = 0; }

static double spring_force(const double *v, const double *x) {
    const double deflection = x[POSITION] - v[SEAT] / 1000;
    return 1000 * v[STIFFNESS] * deflection;
}

static double damper_force(const double *v, const double *x) { return 1000 * v[DAMPING] * x[SPEED]; }

static void derivatives(const double *v, const double *x, double *dx) {
    dx[POSITION] = x[SPEED];
    dx[SPEED] = (1000 * v[FORCE] - spring_force(v, x) - damper_force(v, x)) / v[MASS];
}

static void update(double *v, double *x) {
    v[DISPLACEMENT] = 1000 * x[POSITION];
    v[VELOCITY] = 1000 * x[SPEED];
    v[FOUNDATION_FORCE] = (spring_force(v, x) + damper_force(v, x)) / 1000;
}

const Model model = {
    .guid = "{c2a94e71-05d3-4f68-b1be-7a6093d8e215}",
    .first_output = DISPLACEMENT,
    .first_parameter = MASS,
    .value_count = VALUE_COUNT,
    .state_count = STATE_COUNT,
    .max_step = 0.001,
    .start = {[FORCE] = 2, [SEAT] = 0, [MASS] = 1200, [STIFFNESS] = 300, [DAMPING] = 8},
    .objection = objection,
    .initial_states = initial_states,
    .derivatives = derivatives,
    .update = update,
};
