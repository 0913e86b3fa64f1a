/* Steps an FMI 2 or FMI 3 co-simulation FMU through a job. ../python_host makes the same calls in the same order.
 * The few FMI signatures that are needed are spelled out, so that no header has to be found. */
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "job.h"

typedef void *Instance;
typedef const char *Text;

typedef struct Transfer {
    const Channel *channel;
    Function function;
    struct Transfer *next;
} Transfer;

static Job *job;
static bool is_fmi2;
static Instance instance;

static char *at(int64_t offset) { return (char *)job + offset; }

void give_up(int failure, const char *detail) {
    snprintf(job->detail, sizeof job->detail, "%s", detail);
    job->failure = failure;
    leave();
}

static Text full_name(Text name) {
    static char full[128];
    snprintf(full, sizeof full, "fmi%d%s", (int)job->fmi_major, name);
    return full;
}

static void check(int status, Text name) {
    if (status < 0 || status >= DISCARD) give_up(status < 0 || status > PENDING ? FAILED : status, full_name(name));
}

static Function optional(Text name) {
    char prefixed[1024];
    Function function = find_function(full_name(name));
    snprintf(prefixed, sizeof prefixed, "%s_%s", at(job->identifier), full_name(name));
    return function ? function : find_function(prefixed);
}

static Function required(Text name) {
    Function function = optional(name);
    if (!function) give_up(NO_FUNCTION, full_name(name));
    return function;
}

static void call(Text name) { check(((int (*)(Instance))required(name))(instance), name); }

static void log_fmi2(void *environment, Text name, int status, Text category, Text format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (format) vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
}

static void log_fmi3(void *environment, int status, Text category, Text message) {
    if (message) puts(message);
    fflush(stdout);
}

static void instantiate(void) {
    /* Not const, because some Simulink exports write to it. */
    static struct {
        void (*log)(void *, Text, int, Text, Text, ...);
        void *(*allocate)(size_t, size_t);
        void (*release)(void *);
        void *step_finished, *environment;
    } callbacks = {log_fmi2, calloc, free, NULL, NULL};
    typedef Instance Fmi2(Text, int, Text, Text, const void *, int, int);
    typedef Instance Fmi3(Text, Text, Text, bool, bool, bool, bool, void *, size_t, void *, Function, Function);
    enum { CO_SIMULATION = 1 };

    Text function = is_fmi2 ? "Instantiate" : "InstantiateCoSimulation";
    Text name = at(job->identifier), token = at(job->token), resources = at(job->resources);
    if (is_fmi2)
        instance = ((Fmi2 *)required(function))(name, CO_SIMULATION, token, resources, &callbacks, false, false);
    else
        instance = ((Fmi3 *)required(function))(name, token, resources, false, false, false, false, NULL, 0, NULL,
                                                (Function)log_fmi3, NULL);
    if (!instance) give_up(NO_INSTANCE, full_name(function));
}

static Transfer *open_channels(int64_t offset) {
    if (!offset) return NULL;
    const Channel *channel = (Channel *)at(offset);
    if (channel->is_text)
        for (int64_t i = 0; i < channel->value_count; i++) ((int64_t *)at(channel->values))[i] += (intptr_t)job;
    Transfer *transfer = malloc(sizeof *transfer);
    *transfer = (Transfer){channel, required(at(channel->function)), open_channels(channel->next)};
    return transfer;
}

static void transfer_row(const Transfer *transfer, int64_t row) {
    typedef int Fmi2(Instance, void *, size_t, void *);
    typedef int Fmi3(Instance, void *, size_t, void *, size_t);
    typedef int Fmi3Binary(Instance, void *, size_t, void *, void *, size_t);

    const Channel *c = transfer->channel;
    void *references = at(c->references), *values = at(c->values + row * c->stride);
    int status;
    if (is_fmi2)
        status = ((Fmi2 *)transfer->function)(instance, references, c->reference_count, values);
    else if (c->sizes)
        status = ((Fmi3Binary *)transfer->function)(instance, references, c->reference_count, at(c->sizes), values,
                                                    c->value_count);
    else
        status = ((Fmi3 *)transfer->function)(instance, references, c->reference_count, values, c->value_count);
    check(status, at(c->function));
}

static void transfer_all(const Transfer *transfer, int64_t row) {
    for (; transfer; transfer = transfer->next) transfer_row(transfer, row);
}

static void pass_experiment(Text name, const Run *run) {
    typedef int Fmi2(Instance, int, double, double, int, double);
    typedef int Fmi3(Instance, bool, double, double, bool, double);

    bool has_tolerance = run->tolerance > 0;
    check(is_fmi2 ? ((Fmi2 *)required(name))(instance, has_tolerance, run->tolerance, 0, true, run->stop_time)
                  : ((Fmi3 *)required(name))(instance, has_tolerance, run->tolerance, 0, true, run->stop_time),
          name);
}

static void initialise(const Run *run, const Transfer *inputs) {
    if (is_fmi2) pass_experiment("SetupExperiment", run);
    job->stage = SETTING;
    transfer_all(open_channels(run->parameters), 0);
    /* Some FMUs solve their initial equations on entering initialisation, and others forget their inputs there. */
    transfer_all(inputs, 0);
    job->stage = INITIALISING;
    if (is_fmi2)
        call("EnterInitializationMode");
    else
        pass_experiment("EnterInitializationMode", run);
    transfer_all(inputs, 0);
    call("ExitInitializationMode");
}

/* Tells whether a discarded FMI 2 step means that the model has ended, and when. */
static bool has_terminated(double *reached) {
    enum { LAST_SUCCESSFUL_TIME = 2, TERMINATED = 3 };
    int (*get_boolean)(Instance, int, int *) = (int (*)(Instance, int, int *))optional("GetBooleanStatus");
    int (*get_real)(Instance, int, double *) = (int (*)(Instance, int, double *))optional("GetRealStatus");
    int terminated = false;
    if (!get_boolean || get_boolean(instance, TERMINATED, &terminated) >= DISCARD || !terminated) return false;
    if (get_real) get_real(instance, LAST_SUCCESSFUL_TIME, reached);
    return true;
}

static void step(Function do_step, const Run *run, int64_t k) {
    typedef int Fmi2(Instance, double, double, int);
    typedef int Fmi3(Instance, double, double, bool, bool *, bool *, bool *, double *);

    double time = k * run->step_size, reached = time;
    bool is_final = run->rewind_to < 0, has_event = false, ended = false, returned_early = false;
    int status;
    if (is_fmi2) {
        status = ((Fmi2 *)do_step)(instance, time, run->step_size, is_final);
        ended = status == DISCARD && has_terminated(&reached);
    } else {
        status = ((Fmi3 *)do_step)(instance, time, run->step_size, is_final, &has_event, &ended, &returned_early,
                                   &reached);
    }
    if (!ended || status > DISCARD) check(status, "DoStep");
    if (!ended && !returned_early) return;
    /* A model may end at the stop time. */
    bool is_complete = reached >= time + run->step_size * (1 - 1e-6);
    if (is_complete && (!ended || k + 1 == run->steps)) return;
    if (reached > time) job->time = reached;
    give_up(ended ? STOPPED : DISCARD, full_name("DoStep"));
}

static void advance(const Run *run, const Transfer *inputs, const Transfer *outputs, int64_t first, int64_t end) {
    Function do_step = required("DoStep");
    for (int64_t k = first; k < end; k++) {
        job->time = k * run->step_size;
        for (const Transfer *input = inputs; input; input = input->next)
            if (at(input->channel->changed)[k]) transfer_row(input, k);
        step(do_step, run, k);
        transfer_all(outputs, k + 1);
    }
}

static void advance_and_rewind(const Run *run, const Transfer *inputs, const Transfer *outputs) {
    Text save = is_fmi2 ? "GetFMUstate" : "GetFMUState", restore = is_fmi2 ? "SetFMUstate" : "SetFMUState";
    int64_t k = run->rewind_to;
    void *state = NULL;
    advance(run, inputs, outputs, 0, k);
    check(((int (*)(Instance, void **))required(save))(instance, &state), save);
    advance(run, inputs, NULL, k, run->steps);
    check(((int (*)(Instance, void *))required(restore))(instance, state), restore);
    /* Inputs need not be part of the saved state. */
    for (const Transfer *input = inputs; input; input = input->next) {
        char *changed = at(input->channel->changed);
        changed[k] = memchr(changed + k, true, run->steps - k) != NULL;
    }
    advance(run, inputs, outputs, k, run->steps);
}

static void simulate(const Run *run) {
    Transfer *inputs = open_channels(run->inputs), *outputs = open_channels(run->outputs);
    job->time = 0;
    job->stage = INSTANTIATING;
    instantiate();
    initialise(run, inputs);
    transfer_all(outputs, 0);
    job->stage = STEPPING;
    if (run->rewind_to >= 0) advance_and_rewind(run, inputs, outputs);
    else advance(run, inputs, outputs, 0, run->steps);
    if (!run->next) job->stage = DONE;

    Function terminate = optional("Terminate"), free_instance = optional("FreeInstance");
    if (terminate) ((int (*)(Instance))terminate)(instance);
    if (free_instance) ((void (*)(Instance))free_instance)(instance);
}

void run_job(Job *mapped) {
    job = mapped;
    is_fmi2 = job->fmi_major == 2;
    job->stage = LOADING;
    load_library(at(job->library));
    for (int64_t offset = job->run; offset; offset = ((Run *)at(offset))->next) simulate((Run *)at(offset));
    leave();
}
