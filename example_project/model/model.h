/* What a model gives the FMI 2 co-simulation wrapper in fmi2.c. */
#ifndef MODEL_H
#define MODEL_H

#include <stddef.h>

enum { MAX_VALUES = 32, MAX_STATES = 8 };

/* `v` holds every variable, whatever its type, at its value reference: inputs, then outputs, then parameters.
   `x` holds the continuous states. */
typedef struct {
    const char *guid;
    size_t first_output, first_parameter, value_count, state_count;
    double max_step; /* longest internal step, s */
    double start[MAX_VALUES];
    /* Why the inputs and parameters cannot be simulated, or NULL. */
    const char *(*objection)(const double *v);
    void (*initial_states)(const double *v, double *x);
    void (*derivatives)(const double *v, const double *x, double *dx);
    /* Runs after each internal step: applies discrete changes to the states and computes the outputs. */
    void (*update)(double *v, double *x);
} Model;

extern const Model model;

static inline double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

#endif
