/* FMI 2 co-simulation around the equations of model.h, integrated by the classical Runge-Kutta method. */
#include <stdlib.h>
#include <string.h>

#include "fmi2Functions.h"
#include "model.h"

typedef struct {
    double v[MAX_VALUES], x[MAX_STATES];
    int initialized;
} State;

typedef struct {
    State state;
    fmi2CallbackLogger logger;
    fmi2ComponentEnvironment environment;
    char name[];
} Instance;

static State *state_of(fmi2Component c) { return &((Instance *)c)->state; }

static fmi2Status fail(fmi2Component c, const char *message) {
    const Instance *instance = c;
    if (instance->logger) instance->logger(instance->environment, instance->name, fmi2Error, "logStatusError", message);
    return fmi2Error;
}

static void initialize(State *s) {
    model.initial_states(s->v, s->x);
    model.update(s->v, s->x);
}

static void integrate(State *s, double h) {
    static const double reach[] = {0.5, 0.5, 1, 0}, weight[] = {1, 2, 2, 1};
    double probe[MAX_STATES], slope[MAX_STATES], sum[MAX_STATES] = {0};
    memcpy(probe, s->x, sizeof probe);
    for (int stage = 0; stage < 4; stage++) {
        model.derivatives(s->v, probe, slope);
        for (size_t i = 0; i < model.state_count; i++) {
            sum[i] += weight[stage] * slope[i];
            probe[i] = s->x[i] + reach[stage] * h * slope[i];
        }
    }
    for (size_t i = 0; i < model.state_count; i++) s->x[i] += h * sum[i] / 6;
}

/* Life cycle */

const char *fmi2GetTypesPlatform(void) { return fmi2TypesPlatform; }

const char *fmi2GetVersion(void) { return fmi2Version; }

fmi2Component fmi2Instantiate(fmi2String name, fmi2Type type, fmi2String guid, fmi2String resources,
                              const fmi2CallbackFunctions *callbacks, fmi2Boolean visible, fmi2Boolean logging) {
    if (!name || !guid || !callbacks) return NULL;
    Instance *instance = calloc(1, sizeof *instance + strlen(name) + 1);
    if (!instance) return NULL;
    strcpy(instance->name, name);
    instance->logger = callbacks->logger;
    instance->environment = callbacks->componentEnvironment;
    if (type != fmi2CoSimulation || strcmp(guid, model.guid) != 0) {
        fail(instance, "wrong GUID, or an interface other than co-simulation");
        free(instance);
        return NULL;
    }
    fmi2Reset(instance);
    return instance;
}

void fmi2FreeInstance(fmi2Component c) { free(c); }

fmi2Status fmi2Reset(fmi2Component c) {
    State *s = state_of(c);
    memset(s, 0, sizeof *s);
    memcpy(s->v, model.start, sizeof s->v);
    return fmi2OK;
}

fmi2Status fmi2SetDebugLogging(fmi2Component c, fmi2Boolean on, size_t n, const fmi2String categories[]) {
    return fmi2OK;
}

fmi2Status fmi2SetupExperiment(fmi2Component c, fmi2Boolean has_tolerance, fmi2Real tolerance, fmi2Real start,
                               fmi2Boolean has_stop, fmi2Real stop) {
    return fmi2OK;
}

fmi2Status fmi2EnterInitializationMode(fmi2Component c) { return fmi2OK; }

fmi2Status fmi2ExitInitializationMode(fmi2Component c) {
    State *s = state_of(c);
    const char *objection = model.objection(s->v);
    if (objection) return fail(c, objection);
    initialize(s);
    s->initialized = 1;
    return fmi2OK;
}

fmi2Status fmi2DoStep(fmi2Component c, fmi2Real time, fmi2Real step, fmi2Boolean no_rollback) {
    State *s = state_of(c);
    if (!s->initialized) return fail(c, "fmi2DoStep before initialization");
    if (!(step > 0 && step < 1e9 * model.max_step)) return fail(c, "the communication step is out of range");
    const char *objection = model.objection(s->v);
    if (objection) return fail(c, objection);
    /* The allowance keeps a rounding error in the step from adding an internal step. */
    const long count = 1 + (long)(step / model.max_step * (1 - 1e-9));
    for (long i = 0; i < count; i++) {
        integrate(s, step / (double)count);
        model.update(s->v, s->x);
    }
    return fmi2OK;
}

fmi2Status fmi2Terminate(fmi2Component c) { return fmi2OK; }

/* Variables */

static int is_settable(const State *s, fmi2ValueReference vr) {
    return vr < model.first_output || (!s->initialized && vr >= model.first_parameter && vr < model.value_count);
}

#define ACCESSORS(Type)                                                                                        \
    fmi2Status fmi2Get##Type(fmi2Component c, const fmi2ValueReference vr[], size_t n, fmi2##Type out[]) {      \
        State *s = state_of(c);                                                                                \
        if (!s->initialized && !model.objection(s->v)) initialize(s);                                          \
        for (size_t i = 0; i < n; i++) {                                                                       \
            if (vr[i] >= model.value_count) return fail(c, "unknown value reference");                         \
            out[i] = (fmi2##Type)s->v[vr[i]];                                                                  \
        }                                                                                                      \
        return fmi2OK;                                                                                         \
    }                                                                                                          \
    fmi2Status fmi2Set##Type(fmi2Component c, const fmi2ValueReference vr[], size_t n, const fmi2##Type in[]) { \
        State *s = state_of(c);                                                                                \
        for (size_t i = 0; i < n; i++) {                                                                       \
            if (!is_settable(s, vr[i])) return fail(c, "only inputs, and parameters at the start, can be set"); \
            s->v[vr[i]] = in[i];                                                                               \
        }                                                                                                      \
        return fmi2OK;                                                                                         \
    }

ACCESSORS(Real)
ACCESSORS(Integer)
ACCESSORS(Boolean)

fmi2Status fmi2GetString(fmi2Component c, const fmi2ValueReference vr[], size_t n, fmi2String out[]) {
    return n ? fail(c, "the model has no strings") : fmi2OK;
}

fmi2Status fmi2SetString(fmi2Component c, const fmi2ValueReference vr[], size_t n, const fmi2String in[]) {
    return n ? fail(c, "the model has no strings") : fmi2OK;
}

/* Saved states */

fmi2Status fmi2GetFMUstate(fmi2Component c, fmi2FMUstate *saved) {
    if (!*saved && !(*saved = malloc(sizeof(State)))) return fail(c, "out of memory");
    *(State *)*saved = *state_of(c);
    return fmi2OK;
}

fmi2Status fmi2SetFMUstate(fmi2Component c, fmi2FMUstate saved) {
    if (!saved) return fail(c, "no saved state");
    *state_of(c) = *(State *)saved;
    return fmi2OK;
}

fmi2Status fmi2FreeFMUstate(fmi2Component c, fmi2FMUstate *saved) {
    free(*saved);
    *saved = NULL;
    return fmi2OK;
}

/* The standard wants these exported even where modelDescription.xml does not offer them. */

#define UNSUPPORTED(name, ...) \
    fmi2Status name(fmi2Component c, ##__VA_ARGS__) { return fail(c, #name " is not supported"); }

UNSUPPORTED(fmi2SerializedFMUstateSize, fmi2FMUstate saved, size_t *size)
UNSUPPORTED(fmi2SerializeFMUstate, fmi2FMUstate saved, fmi2Byte bytes[], size_t size)
UNSUPPORTED(fmi2DeSerializeFMUstate, const fmi2Byte bytes[], size_t size, fmi2FMUstate *saved)
UNSUPPORTED(fmi2GetDirectionalDerivative, const fmi2ValueReference unknown[], size_t unknowns,
            const fmi2ValueReference known[], size_t knowns, const fmi2Real seed[], fmi2Real out[])
UNSUPPORTED(fmi2SetRealInputDerivatives, const fmi2ValueReference vr[], size_t n, const fmi2Integer order[],
            const fmi2Real in[])
UNSUPPORTED(fmi2GetRealOutputDerivatives, const fmi2ValueReference vr[], size_t n, const fmi2Integer order[],
            fmi2Real out[])
UNSUPPORTED(fmi2CancelStep)
UNSUPPORTED(fmi2GetStatus, const fmi2StatusKind kind, fmi2Status *out)
UNSUPPORTED(fmi2GetRealStatus, const fmi2StatusKind kind, fmi2Real *out)
UNSUPPORTED(fmi2GetIntegerStatus, const fmi2StatusKind kind, fmi2Integer *out)
UNSUPPORTED(fmi2GetBooleanStatus, const fmi2StatusKind kind, fmi2Boolean *out)
UNSUPPORTED(fmi2GetStringStatus, const fmi2StatusKind kind, fmi2String *out)
