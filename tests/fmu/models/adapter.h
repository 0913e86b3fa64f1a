/* The FMI 2 or FMI 3 (-DFMI=3) functions that the test models share. A model keeps every value in one array,
 * indexed by value reference, and defines the three functions declared below. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if FMI == 3
#include "fmi3Functions.h"
#define NAME(fmi2, fmi3) fmi3
#define COUNT , size_t value_count
#define LOG(model, text, number)                                  \
    do {                                                          \
        char message[200];                                        \
        snprintf(message, sizeof message, text, number);          \
        (model)->log(NULL, fmi3Error, "logStatusError", message); \
    } while (0)
#else
#include "fmi2Functions.h"
#define NAME(fmi2, fmi3) fmi2
#define COUNT
#define LOG(model, text, number) (model)->log(NULL, "model", fmi2Error, "logStatusError", text, number)
#endif
#define BOTH(name) NAME(fmi2##name, fmi3##name)

typedef BOTH(Status) Status;
typedef BOTH(Boolean) Boolean;
enum { OK, WARNING, DISCARD, FAILED };

typedef struct {
    double v[32], time;
    bool ended;
    char resources[4096];
    NAME(fmi2CallbackLogger, fmi3LogMessageCallback) log;
} Model;

static void start(Model *m);
static bool accepts(Model *m, unsigned reference, double value);
static Status initialise(Model *m);

static void *create(const char *token, const char *resources, NAME(fmi2CallbackLogger, fmi3LogMessageCallback) log) {
    Model *m = calloc(1, sizeof *m);
    m->log = log;
    if (strcmp(token, "{test}") != 0) {
        LOG(m, "wrong token %s", token);
        return NULL;
    }
    snprintf(m->resources, sizeof m->resources, "%s", resources);
    start(m);
    return m;
}

#if FMI == 3
void *fmi3InstantiateCoSimulation(fmi3String name, fmi3String token, fmi3String resources, bool visible, bool logging,
                                  bool events, bool early, const fmi3ValueReference *required, size_t count,
                                  void *environment, fmi3LogMessageCallback log, fmi3IntermediateUpdateCallback update) {
    return create(token, resources, log);
}
void *fmi3InstantiateModelExchange(fmi3String name, fmi3String token, fmi3String resources, bool visible, bool logging,
                                   void *environment, fmi3LogMessageCallback log) {
    return create(token, resources, log);
}
Status fmi3EnterInitializationMode(void *m, bool has_tolerance, double tolerance, double from, bool has_end, double to) {
    ((Model *)m)->v[31] = has_tolerance ? tolerance : -1;
    return OK;
}
#else
void *fmi2Instantiate(fmi2String name, fmi2Type type, fmi2String token, fmi2String resources,
                      const fmi2CallbackFunctions *callbacks, int visible, int logging) {
    callbacks->freeMemory(callbacks->allocateMemory(1, 1));
    return create(token, resources, callbacks->logger);
}
Status fmi2SetupExperiment(void *m, int has_tolerance, double tolerance, double from, int has_end, double to) {
    ((Model *)m)->v[31] = has_tolerance ? tolerance : -1;
    return OK;
}
Status fmi2EnterInitializationMode(void *m) { return OK; }
#endif

Status BOTH(ExitInitializationMode)(void *m) { return initialise(m); }
Status BOTH(Terminate)(void *m) { return OK; }
void BOTH(FreeInstance)(void *m) { free(m); }

#define ACCESSORS(get, set, Type)                                                             \
    Status get(void *m, const unsigned *references, size_t count, Type *values COUNT) {       \
        for (size_t i = 0; i < count; i++) values[i] = ((Model *)m)->v[references[i]];        \
        return OK;                                                                            \
    }                                                                                         \
    Status set(void *m, const unsigned *references, size_t count, const Type *values COUNT) { \
        for (size_t i = 0; i < count; i++) {                                                  \
            if (!accepts(m, references[i], values[i])) return FAILED;                         \
            ((Model *)m)->v[references[i]] = values[i];                                       \
        }                                                                                     \
        return OK;                                                                            \
    }
ACCESSORS(NAME(fmi2GetReal, fmi3GetFloat64), NAME(fmi2SetReal, fmi3SetFloat64), double)
ACCESSORS(NAME(fmi2GetInteger, fmi3GetInt32), NAME(fmi2SetInteger, fmi3SetInt32), int)
ACCESSORS(BOTH(GetBoolean), BOTH(SetBoolean), Boolean)

Status NAME(fmi2GetFMUstate, fmi3GetFMUState)(void *m, void **state) {
    *state = memcpy(malloc(sizeof(Model)), m, sizeof(Model));
    return OK;
}
Status NAME(fmi2SetFMUstate, fmi3SetFMUState)(void *m, void *state) {
    memcpy(m, state, sizeof(Model));
    return OK;
}
