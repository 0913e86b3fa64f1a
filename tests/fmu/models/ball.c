/* Model exchange: a ball that bounces (state events) and a counter that ticks (time events). */
#include "adapter.h"

enum { HEIGHT, SPEED, HEIGHT_RATE, SPEED_RATE, THRUST, RESTITUTION, PERIOD, LAST_TICK, BOUNCES, TICKS };
static const double GRAVITY = 10;

static void start(Model *m) {
    m->v[HEIGHT] = 5;
    m->v[RESTITUTION] = 0.5;
    m->v[PERIOD] = 0.25;
    m->v[LAST_TICK] = 1000;
}

static bool accepts(Model *m, unsigned reference, double value) { return true; }
static Status initialise(Model *m) { return OK; }

static Status update(Model *m, Boolean *again, Boolean *ended, Boolean *has_next, double *next) {
    double *v = m->v;
    if (v[HEIGHT] <= 0 && v[SPEED] < 0) {
        v[HEIGHT] = 1e-300;
        v[SPEED] *= -v[RESTITUTION];
        v[BOUNCES]++;
    }
    if (m->time >= (v[TICKS] + 1) * v[PERIOD]) v[TICKS]++;
    *again = false;
    *ended = v[TICKS] >= v[LAST_TICK];
    *has_next = true;
    *next = (v[TICKS] + 1) * v[PERIOD];
    return OK;
}

#if FMI == 3
Status fmi3UpdateDiscreteStates(void *m, bool *again, bool *ended, bool *nominals, bool *states, bool *has_next,
                                double *next) {
    *states = true;
    return update(m, again, ended, has_next, next);
}
Status fmi3GetNumberOfContinuousStates(void *m, size_t *count) { return *count = 2, OK; }
Status fmi3GetNumberOfEventIndicators(void *m, size_t *count) { return *count = 1, OK; }
#else
Status fmi2NewDiscreteStates(void *m, fmi2EventInfo *info) {
    info->valuesOfContinuousStatesChanged = true;
    return update(m, &info->newDiscreteStatesNeeded, &info->terminateSimulation, &info->nextEventTimeDefined,
                  &info->nextEventTime);
}
#endif

Status BOTH(EnterEventMode)(void *m) { return OK; }
Status BOTH(EnterContinuousTimeMode)(void *m) { return OK; }
Status BOTH(SetTime)(void *m, double time) { return ((Model *)m)->time = time, OK; }
Status BOTH(CompletedIntegratorStep)(void *m, Boolean is_final, Boolean *event, Boolean *ended) {
    return *event = *ended = false, OK;
}
Status BOTH(SetContinuousStates)(void *m, const double *x, size_t n) { return memcpy(m, x, n * sizeof *x), OK; }
Status BOTH(GetContinuousStates)(void *m, double *x, size_t n) { return memcpy(x, m, n * sizeof *x), OK; }
/* A nominal of 0 is invalid, and occurs in real exports. */
Status BOTH(GetNominalsOfContinuousStates)(void *m, double *x, size_t n) { return x[0] = 1, x[1] = 0, OK; }
Status BOTH(GetEventIndicators)(void *m, double *z, size_t n) { return z[0] = ((Model *)m)->v[HEIGHT], OK; }
Status NAME(fmi2GetDerivatives, fmi3GetContinuousStateDerivatives)(void *m, double *rates, size_t n) {
    rates[0] = ((Model *)m)->v[SPEED];
    rates[1] = ((Model *)m)->v[THRUST] - GRAVITY;
    return OK;
}
