/* The least FMI 2 co-simulation around a model's equations; tests/support/tiny.py fills them in. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct { double v[SIZE], x[64], t; } Model;

static void body(double *v, double *x, double t, double h, int init) { BODY }

const char *fmi2GetTypesPlatform(void) { return "default"; }
const char *fmi2GetVersion(void) { return "2.0"; }
void *fmi2Instantiate() {
    static const Model start = {{START}};
    return memcpy(malloc(sizeof start), &start, sizeof start);
}
void fmi2FreeInstance(Model *m) { free(m); }
int fmi2SetupExperiment(Model *m, int a, double b, double start, int c, double d) { m->t = start; return 0; }
int fmi2ExitInitializationMode(Model *m) { body(m->v, m->x, m->t, 0, 1); return 0; }
int fmi2DoStep(Model *m, double t, double h, int keep) {
    long n = 1 + (long)(h / INNER * (1 - 1e-9));
    for (long i = 1; i <= n; i++) body(m->v, m->x, t + i * h / n, h / n, 0);
    return 0;
}

#define ACCESS(Name, type) \
    int fmi2Get##Name(Model *m, unsigned *r, size_t n, type *x) { while (n--) x[n] = m->v[r[n]]; return 0; } \
    int fmi2Set##Name(Model *m, unsigned *r, size_t n, type *x) { while (n--) m->v[r[n]] = x[n]; return 0; }
ACCESS(Real, double) ACCESS(Integer, int) ACCESS(Boolean, int)

#define OK(Name) int fmi2##Name() { return 0; }
OK(EnterInitializationMode) OK(Terminate) OK(Reset) OK(GetString) OK(SetString) OK(SetDebugLogging)
