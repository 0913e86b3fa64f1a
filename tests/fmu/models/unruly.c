/* A first-order lag that misbehaves on request. The enumerations follow tests/support/fmus.py. */
#include <math.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif

#include "adapter.h"

enum { U, FAULT, ENABLED, GAIN, TAU, START_FAULT, Y, INSTANCES, STEPS, FILES_SEEN, RESOURCE };
enum { NONE, SEGFAULT, EXIT, HANG, DISCARDS, ERRS, STOP, NOT_A_NUMBER, PRINT, WRITE, ABORT, INFINITE_, FLOOD, WARN };

/* These outlive an instance, and are no part of its saved state. */
static int instances, steps;

#ifdef NEEDS_HELPER
double helper(void);
#else
static double helper(void) { return 2; }
#endif

static bool exists(const char *path) {
    FILE *file = fopen(path, "r");
    return file && fclose(file) == 0;
}

static double read_resource(Model *m) {
    char path[4200];
    const char *folder = m->resources + NAME(strlen("file://"), 0);
    if (folder[0] == '/' && folder[2] == ':') folder++;
    size_t length = 0;
    for (unsigned code; *folder; folder++) {
        bool is_escape = FMI == 2 && *folder == '%' && sscanf(folder + 1, "%2x", &code) == 1;
        path[length++] = is_escape ? code : *folder;
        folder += 2 * is_escape;
    }
    strcpy(path + length, NAME("/number.txt", "number.txt"));
    double number = -1;
    FILE *file = fopen(path, "r");
    if (file && fscanf(file, "%lf", &number) >= 0) fclose(file);
    return number;
}

static void start(Model *m) {
    m->v[U] = 99; /* not the declared start */
    m->v[ENABLED] = true;
    m->v[GAIN] = helper();
    m->v[TAU] = 1;
    m->v[INSTANCES] = ++instances;
    m->v[FILES_SEEN] = exists("litter.txt");
    m->v[RESOURCE] = read_resource(m);
}

static bool accepts(Model *m, unsigned reference, double value) {
    if (reference != GAIN || value >= 0) return true;
    LOG(m, "gain %g is negative", value);
    return false;
}

static void doze(void) {
#ifdef _WIN32
    Sleep(1000);
#else
    sleep(1);
#endif
}

static Status misbehave(Model *m, int fault) {
    if (fault != NONE && fault != PRINT) LOG(m, "fault %d begins", fault);
    switch (fault) {
    case SEGFAULT: *(volatile int *)NULL = 0;
    case EXIT: exit(0);
    case ABORT: abort();
    case HANG: for (;;) doze();
    case FLOOD: for (;;) puts("chatter");
    case DISCARDS: return DISCARD;
    case ERRS: return FAILED;
    case WARN: return WARNING;
    case STOP: m->ended = true; break;
    case NOT_A_NUMBER: m->v[Y] = NAN; break;
    case INFINITE_: m->v[Y] = INFINITY; break;
    case WRITE: fclose(fopen("litter.txt", "w")); break;
    case PRINT:
        for (int i = 0; i < 100; i++) fprintf(i % 2 ? stdout : stderr, "chatter \xff %d at %g\n", i, m->time);
        getchar();
    }
    return OK;
}

static Status initialise(Model *m) {
    if (m->v[TAU] > 0) return misbehave(m, m->v[START_FAULT]);
    LOG(m, "tau %g is not positive", m->v[TAU]);
    return FAILED;
}

static Status step(Model *m, double time, double size) {
    double *v = m->v;
    m->time = time + size;
    v[Y] += (v[ENABLED] * v[GAIN] * v[U] - v[Y]) * (1 - exp(-size / v[TAU]));
    v[STEPS] = ++steps;
    return misbehave(m, v[FAULT]);
}

#if FMI == 3
Status fmi3DoStep(void *m, double time, double size, bool is_final, bool *event, bool *ended, bool *early,
                  double *reached) {
    Status status = step(m, time, size);
    *event = *early = false;
    *ended = ((Model *)m)->ended;
    *reached = time + size;
    return status;
}
#else
Status fmi2DoStep(void *m, double time, double size, int is_final) {
    Status status = step(m, time, size);
    return ((Model *)m)->ended ? DISCARD : status;
}
Status fmi2GetBooleanStatus(void *m, fmi2StatusKind kind, int *value) {
    *value = ((Model *)m)->ended;
    return kind == fmi2Terminated ? OK : DISCARD;
}
Status fmi2GetRealStatus(void *m, fmi2StatusKind kind, double *value) {
    *value = ((Model *)m)->time;
    return kind == fmi2LastSuccessfulTime ? OK : DISCARD;
}
#endif
