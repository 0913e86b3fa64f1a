/* A lag, y' = u - y, that holds the importer to the standard's calling sequence, and says why it fails only when
 * logging is on. tests/support/fmus.py describes its variables and the macros that vary it. */
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { U, Y, RATE, TIME, FIRST_TIME, LONGEST_STEP, HIGHEST_INPUT, PERIOD, TICKS, ALARMS, TIMED_EVENT, DRAIN };
enum Mode { INSTANTIATED, INITIALISING, EVENT, RUNNING };
enum { OK, WARNING, DISCARD, FAILED };

typedef struct {
    double v[16], stop;
    int mode, logging, uses_events, ticking;
    void (*log)(void *, const char *, int, const char *, const char *, ...);
    void (*log3)(void *, int, const char *, const char *);
} Model;

static int fail(Model *m, const char *reason) {
    if (m->logging && m->log) m->log(NULL, "strict", FAILED, "logStatusError", "%s", reason);
    if (m->logging && m->log3) m->log3(NULL, FAILED, "logStatusError", reason);
    return FAILED;
}
#define REQUIRE(holds, reason) if (!(holds)) return fail(m, reason)

static Model *create(int logging) {
    Model *m = calloc(1, sizeof *m);
    m->v[U] = 1, m->v[LONGEST_STEP] = m->v[HIGHEST_INPUT] = 1e9, m->v[PERIOD] = 0.25;
#ifndef LOGS_ON_REQUEST
    m->logging = logging;
#endif
    return m;
}

static int set_up(Model *m, double start, double stop) {
    m->v[TIME] = start, m->stop = stop;
    REQUIRE(start >= m->v[FIRST_TIME] || !m->v[FIRST_TIME], "the table begins later");
    return OK;
}

static int set(Model *m, const unsigned *references, size_t count, const double *values) {
    for (size_t i = 0; i < count; i++) {
        if (references[i] == U && m->log && m->mode == INSTANTIATED) {
#ifdef ABORTS
            abort();
#elif !defined STARTS_EARLY
            return fail(m, "an input was set before initialisation mode");
#endif
        }
        REQUIRE(!m->uses_events || m->mode != RUNNING, "an input jumped outside event mode");
        m->v[references[i]] = values[i];
    }
    return OK;
}

static int get(Model *m, const unsigned *references, size_t count, double *values) {
    for (size_t i = 0; i < count; i++) values[i] = m->v[references[i]];
    return OK;
}

static int step(Model *m, double time, double size) {
    double *v = m->v;
    REQUIRE(m->mode == RUNNING, "a step outside step mode");
    REQUIRE(fabs(time - v[TIME]) < 1e-9, "the step does not begin where the last one ended");
    REQUIRE(time + size <= m->stop + 1e-12, "a step past the stop time");
    REQUIRE(v[U] <= v[HIGHEST_INPUT], "the pressure is too high");
    if (size > v[LONGEST_STEP]) {
        if (m->log) v[Y] = NAN; /* FMI 2 promises nothing about the state after a discarded step */
        return DISCARD;
    }
    v[Y] -= (v[U] - v[Y]) * expm1(-size), v[TIME] = time + size;
    return OK;
}

/* With DRAIN, the model is a tank that empties fast but never runs dry, and cannot be evaluated below zero. */
static int derive(Model *m, double *rate) {
    double *v = m->v;
    if (v[DRAIN] && v[Y] < 0) return DISCARD;
    *rate = v[RATE] = v[DRAIN] ? v[U] - v[DRAIN] * (v[TIME] > 0.51) * sqrt(v[Y]) : v[U] - v[Y];
    return OK;
}

#define BOTH(name, arguments, body) int fmi2##name arguments body int fmi3##name arguments body
BOTH(SetDebugLogging, (Model *m, bool on), { m->logging = on; return OK; })
BOTH(ExitInitializationMode, (Model *m), { m->mode = m->uses_events ? EVENT : RUNNING; return OK; })
BOTH(EnterEventMode, (Model *m), { REQUIRE(m->mode == RUNNING, "event mode twice"); m->mode = EVENT; return OK; })
BOTH(EnterContinuousTimeMode, (Model *m), { m->mode = RUNNING; return OK; })
BOTH(SetTime, (Model *m, double time), { REQUIRE(time <= m->stop, "past the stop time"); m->v[TIME] = time; return OK; })
BOTH(GetContinuousStates, (Model *m, double *x), { *x = m->v[Y]; return OK; })
BOTH(SetContinuousStates, (Model *m, double *x), { m->v[Y] = *x; return OK; })
BOTH(GetNominalsOfContinuousStates, (Model *m, double *x), { *x = 1; return OK; })
BOTH(GetEventIndicators, (Model *m, double *z), { double rate; *z = 1; return derive(m, &rate); })

void *fmi2Instantiate(char *name, int type, char *token, char *resources, void **callbacks, int visible, int logging) {
    Model *m = create(logging);
    m->log = callbacks[0];
    return m;
}
int fmi2SetupExperiment(Model *m, int a, double b, double start, int c, double stop) { m->v[TIME] = start, m->stop = stop; return OK; }
int fmi2EnterInitializationMode(Model *m) {
    m->mode = INITIALISING;
#ifdef STARTS_EARLY
    m->v[Y] = m->v[U];
#endif
    return set_up(m, m->v[TIME], m->stop);
}
int fmi2SetReal(Model *m, unsigned *references, size_t count, double *values) { return set(m, references, count, values); }
int fmi2GetReal(Model *m, unsigned *references, size_t count, double *values) { return get(m, references, count, values); }
int fmi2DoStep(Model *m, double time, double size) { return step(m, time, size); }
int fmi2GetDerivatives(Model *m, double *rate) { return derive(m, rate); }
int fmi2NewDiscreteStates(Model *m, int *info) {
    memset(info, 0, 5 * sizeof *info);
#ifdef ENDS_AT
    info[1] = m->v[TIME] >= ENDS_AT, info[4] = !info[1], ((double *)info)[3] = ENDS_AT;
#endif
    return OK;
}
int fmi2GetFMUstate(Model *m, Model **state) { *(*state = *state ? *state : malloc(sizeof *m)) = *m; return OK; }
int fmi2SetFMUstate(Model *m, Model *state) { *m = *state; return OK; }

void *fmi3InstantiateCoSimulation(char *name, char *token, char *resources, bool visible, bool logging, bool events,
                                  bool early, void *required, size_t count, void *environment, void *log) {
#ifndef EVENTS
#define EVENTS false
#endif
    Model *m = create(logging);
    m->log3 = log, m->uses_events = events;
    return events == EVENTS ? m : NULL;
}
void *fmi3InstantiateModelExchange(char *name, char *token, char *resources, bool visible, bool logging, void *environment, void *log) {
    Model *m = create(logging);
    m->log3 = log, m->uses_events = true;
    return m;
}
int fmi3GetNumberOfContinuousStates(Model *m, size_t *count) { *count = 1; return OK; }
int fmi3GetNumberOfEventIndicators(Model *m, size_t *count) { *count = 0; return OK; }
int fmi3GetContinuousStateDerivatives(Model *m, double *rate) { return derive(m, rate); }
int fmi3EnterInitializationMode(Model *m, bool a, double b, double start, bool c, double stop) {
    m->mode = INITIALISING;
    return set_up(m, start, stop);
}
int fmi3SetFloat64(Model *m, unsigned *references, size_t count, double *values) { return set(m, references, count, values); }
int fmi3GetFloat64(Model *m, unsigned *references, size_t count, double *values) { return get(m, references, count, values); }
int fmi3GetFMUState(Model *m, Model **state) { return fmi2GetFMUstate(m, state); }
int fmi3SetFMUState(Model *m, Model *state) { return fmi2SetFMUstate(m, state); }
int fmi3EnterStepMode(Model *m) { REQUIRE(m->mode == EVENT, "step mode twice"); m->mode = RUNNING; return OK; }
int fmi3GetIntervalDecimal(Model *m, unsigned *r, size_t count, double *interval) { *interval = m->v[PERIOD]; return OK; }
int fmi3SetClock(Model *m) { REQUIRE(m->mode == EVENT, "a tick outside event mode"); m->ticking = true; return OK; }

int fmi3DoStep(Model *m, double time, double size, bool is_final, bool *event, bool *ended, bool *early, double *reached) {
    int status = step(m, time, size);
    *event = m->uses_events && m->v[Y] > 0.5 && !m->v[ALARMS], *ended = *early = false, *reached = m->v[TIME];
    return status;
}

/* Counts ticks, raises one alarm once y is over 0.5, and asks for one event at 0.33 s. */
int fmi3UpdateDiscreteStates(Model *m, bool *again, bool *ended, bool *a, bool *b, bool *has_next, double *next) {
    double *v = m->v;
    REQUIRE(m->mode == EVENT, "an update outside event mode");
    *again = m->ticking, *ended = *a = *b = false;
    v[TICKS] += m->ticking, m->ticking = false;
    if (v[Y] > 0.5) v[ALARMS] = 1;
    if (!v[TIMED_EVENT] && v[TIME] > 0.33 - 1e-9) v[TIMED_EVENT] = v[TIME];
    *has_next = !v[TIMED_EVENT], *next = 0.33;
    return OK;
}
