/* FMI 3: one input of every type and a 2 by 3 matrix. An output reads the storage of the input whose reference is
 * 100 lower. Text is echoed as its length, and binary data as the sum of its bytes. */
#include <string.h>

#include "fmi3Functions.h"

enum { MATRIX = 20, MATRIX_SIZE = 6, TEXT_LENGTH = 21, BYTE_SUM = 22 };
static char storage[100][MATRIX_SIZE * sizeof(double)];

void *fmi3InstantiateCoSimulation(fmi3String name, fmi3String token, fmi3String resources, bool visible, bool logging,
                                  bool events, bool early, const fmi3ValueReference *required, size_t count,
                                  void *environment, fmi3LogMessageCallback log, fmi3IntermediateUpdateCallback update) {
    return storage;
}
fmi3Status fmi3EnterInitializationMode(void *m, bool a, double b, double c, bool d, double e) { return fmi3OK; }
fmi3Status fmi3ExitInitializationMode(void *m) { return fmi3OK; }
fmi3Status fmi3DoStep(void *m, double t, double h, bool f, bool *a, bool *b, bool *c, double *d) { return fmi3OK; }

static fmi3Status copy(const unsigned *references, size_t count, char *values, size_t total, size_t size, bool set) {
    for (size_t i = 0; i < count; i++) {
        size_t length = references[i] % 100 == MATRIX ? MATRIX_SIZE : 1;
        char *stored = storage[references[i] % 100];
        memcpy(set ? stored : values, set ? values : stored, length * size);
        values += length * size;
        total -= length;
    }
    return total == 0 ? fmi3OK : fmi3Error;
}

#define ACCESSORS(Type)                                                                                 \
    fmi3Status fmi3Get##Type(void *m, const unsigned *r, size_t n, fmi3##Type *v, size_t total) {       \
        return copy(r, n, (char *)v, total, sizeof *v, false);                                          \
    }                                                                                                   \
    fmi3Status fmi3Set##Type(void *m, const unsigned *r, size_t n, const fmi3##Type *v, size_t total) { \
        return copy(r, n, (char *)v, total, sizeof *v, true);                                           \
    }
ACCESSORS(Float32) ACCESSORS(Float64) ACCESSORS(Boolean)
ACCESSORS(Int8) ACCESSORS(Int16) ACCESSORS(Int32) ACCESSORS(Int64)
ACCESSORS(UInt8) ACCESSORS(UInt16) ACCESSORS(UInt32) ACCESSORS(UInt64)

fmi3Status fmi3SetString(void *m, const unsigned *r, size_t n, const fmi3String *v, size_t total) {
    int length = strlen(v[0]);
    memcpy(storage[TEXT_LENGTH], &length, sizeof length);
    return fmi3OK;
}

fmi3Status fmi3SetBinary(void *m, const unsigned *r, size_t n, const size_t *sizes, const fmi3Binary *v, size_t total) {
    int sum = 0;
    for (size_t i = 0; i < sizes[0]; i++) sum += v[0][i];
    memcpy(storage[BYTE_SUM], &sum, sizeof sum);
    return fmi3OK;
}
