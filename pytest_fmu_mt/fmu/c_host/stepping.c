/* Steps an FMI 2 or FMI 3 co-simulation FMU through a job. ../python_host makes the same calls in the same order.
 * The few FMI signatures that are needed are spelled out, so that no header has to be found. */
#include <math.h>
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

enum { MOST_HALVINGS = 10, MOST_EVENT_ITERATIONS = 10000 };
/* Times that differ by less than this share of a step are one instant. */
static const double SLACK = 1e-6;

/* One FMU's library and instance. */
struct Stepper {
    Job *job;
    void *library;
    const Run *run;
    Instance instance;
    Transfer *inputs, *outputs;
    Function do_step;
    bool is_fmi2, uses_events;
    double next_event; /* that the FMU has announced */
    void *state_before_step;
};

/* The FMU whose turn it is, and its job. */
static Stepper *fmu;
static Job *job;

static void turn_to(Stepper *stepper) {
    fmu = stepper;
    job = stepper->job;
}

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
    Function function = find_function(fmu->library, full_name(name));
    snprintf(prefixed, sizeof prefixed, "%s_%s", at(job->identifier), full_name(name));
    return function ? function : find_function(fmu->library, prefixed);
}

static Function required(Text name) {
    Function function = optional(name);
    if (!function) give_up(NO_FUNCTION, full_name(name));
    return function;
}

static void call(Text name) { check(((int (*)(Instance))required(name))(fmu->instance), name); }

static void log_fmi2(void *environment, Text name, int status, Text category, Text format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (format) vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    if (status >= DISCARD) job->gave_reason = true;
    fflush(stdout);
}

static void log_fmi3(void *environment, int status, Text category, Text message) {
    if (message) puts(message);
    if (status >= DISCARD) job->gave_reason = true;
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

    Text function = fmu->is_fmi2 ? "Instantiate" : "InstantiateCoSimulation";
    Text name = at(job->identifier), token = at(job->token), resources = at(job->resources);
    Function create = required(function);
    for (fmu->uses_events = job->event_mode == NEEDED;; fmu->uses_events = true) {
        if (fmu->is_fmi2)
            fmu->instance = ((Fmi2 *)create)(name, CO_SIMULATION, token, resources, &callbacks, false, job->logging);
        else
            fmu->instance = ((Fmi3 *)create)(name, token, resources, false, job->logging, fmu->uses_events, false, NULL,
                                             0, NULL, (Function)log_fmi3, NULL);
        if (fmu->instance) break;
        if (fmu->uses_events || job->event_mode == ABSENT) give_up(NO_INSTANCE, full_name(function));
    }
    /* Some FMUs heed only this call, and others only the argument above. */
    Function set_logging = job->logging ? optional("SetDebugLogging") : NULL;
    if (set_logging) ((int (*)(Instance, int, size_t, void *))set_logging)(fmu->instance, true, 0, NULL);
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
    if (fmu->is_fmi2)
        status = ((Fmi2 *)transfer->function)(fmu->instance, references, c->reference_count, values);
    else if (c->sizes)
        status = ((Fmi3Binary *)transfer->function)(fmu->instance, references, c->reference_count, at(c->sizes), values,
                                                    c->value_count);
    else
        status = ((Fmi3 *)transfer->function)(fmu->instance, references, c->reference_count, values, c->value_count);
    check(status, at(c->function));
}

static void transfer_all(const Transfer *transfer, int64_t row) {
    for (; transfer; transfer = transfer->next) transfer_row(transfer, row);
}

static void pass_experiment(Text name, const Run *run) {
    typedef int Fmi2(Instance, int, double, double, int, double);
    typedef int Fmi3(Instance, bool, double, double, bool, double);

    bool has_tolerance = run->tolerance > 0;
    double start = run->start_time, stop = run->stop_time;
    check(fmu->is_fmi2 ? ((Fmi2 *)required(name))(fmu->instance, has_tolerance, run->tolerance, start, true, stop)
                  : ((Fmi3 *)required(name))(fmu->instance, has_tolerance, run->tolerance, start, true, stop),
          name);
}

static double grid_point(const Run *run, int64_t k) { return run->start_time + k * run->step_size; }

static bool is_due(const Run *run, double time) { return time <= job->time + SLACK * run->step_size; }

static Clock *clock_at(int64_t offset) { return offset ? (Clock *)at(offset) : NULL; }

#define EACH_CLOCK(clock) for (Clock *clock = clock_at(job->clocks); clock; clock = clock_at(clock->next))

static void start_clock(const Run *run, Clock *clock) {
    uint32_t reference = clock->reference;
    int qualifier;
    if (clock->interval == 0) {
        typedef int GetInterval(Instance, uint32_t *, size_t, double *, int *);
        typedef int GetShift(Instance, uint32_t *, size_t, double *);
        Text name = "GetIntervalDecimal";
        check(((GetInterval *)required(name))(fmu->instance, &reference, 1, &clock->interval, &qualifier), name);
        GetShift *get_shift = (GetShift *)optional("GetShiftDecimal");
        if (get_shift) check(get_shift(fmu->instance, &reference, 1, &clock->shift), "GetShiftDecimal");
    }
    clock->due = clock->interval > 0 ? run->start_time + clock->shift : INFINITY;
}

/* Finds the clock's first tick after the present. */
static void wind_clock(const Run *run, Clock *clock) {
    if (!(clock->interval > 0)) return;
    double first = run->start_time + clock->shift, passed = job->time + SLACK * run->step_size - first;
    clock->due = passed < 0 ? first : first + ((int64_t)(passed / clock->interval) + 1) * clock->interval;
}

static double next_stop(void) {
    double earliest = fmu->next_event;
    EACH_CLOCK(clock) if (clock->due < earliest) earliest = clock->due;
    return earliest;
}

/* Takes an FMU from event mode to step mode. */
static void settle_event(const Run *run) {
    typedef int SetClock(Instance, uint32_t *, size_t, bool *);
    typedef int Update(Instance, bool *, bool *, bool *, bool *, bool *, double *);

    EACH_CLOCK(clock) {
        if (!is_due(run, clock->due)) continue;
        check(((SetClock *)required("SetClock"))(fmu->instance, &(uint32_t){clock->reference}, 1, &(bool){true}),
              "SetClock");
        wind_clock(run, clock);
    }
    Text name = "UpdateDiscreteStates";
    for (int i = 0; i < MOST_EVENT_ITERATIONS; i++) {
        bool again = false, ended = false, nominals_changed, states_changed, has_next = false;
        double next = 0;
        check(((Update *)required(name))(fmu->instance, &again, &ended, &nominals_changed, &states_changed, &has_next,
                                         &next),
              name);
        if (ended && !is_due(run, grid_point(run, run->steps))) give_up(STOPPED, full_name(name));
        if (again && !ended) continue;
        fmu->next_event = has_next && !is_due(run, next) ? next : INFINITY;
        if (!ended) call("EnterStepMode");
        return;
    }
    give_up(SOLVER, "the iteration at an event does not converge");
}

static void enter_initialisation(const Run *run, const Transfer *inputs) {
    if (fmu->is_fmi2) pass_experiment("SetupExperiment", run);
    job->stage = SETTING;
    transfer_all(open_channels(run->parameters), 0);
    if (job->early_inputs) transfer_all(inputs, 0);
    job->stage = INITIALISING;
    if (fmu->is_fmi2)
        call("EnterInitializationMode");
    else
        pass_experiment("EnterInitializationMode", run);
    transfer_all(inputs, 0);
}

void finish_initialisation(Stepper *stepper) {
    turn_to(stepper);
    EACH_CLOCK(clock) start_clock(fmu->run, clock);
    call("ExitInitializationMode");
    if (fmu->uses_events) settle_event(fmu->run);
    transfer_all(fmu->outputs, 0);
    job->stage = STEPPING;
}

/* Tells whether a discarded FMI 2 step means that the model has ended, and when. */
static bool has_terminated(double *reached) {
    enum { LAST_SUCCESSFUL_TIME = 2, TERMINATED = 3 };
    int (*get_boolean)(Instance, int, int *) = (int (*)(Instance, int, int *))optional("GetBooleanStatus");
    int (*get_real)(Instance, int, double *) = (int (*)(Instance, int, double *))optional("GetRealStatus");
    int terminated = false;
    if (!get_boolean || get_boolean(fmu->instance, TERMINATED, &terminated) >= DISCARD || !terminated) return false;
    if (get_real) get_real(fmu->instance, LAST_SUCCESSFUL_TIME, reached);
    return true;
}

static void save_state(void **state) {
    Text name = fmu->is_fmi2 ? "GetFMUstate" : "GetFMUState";
    check(((int (*)(Instance, void **))required(name))(fmu->instance, state), name);
}

static void restore_state(void *state) {
    Text name = fmu->is_fmi2 ? "SetFMUstate" : "SetFMUState";
    check(((int (*)(Instance, void *))required(name))(fmu->instance, state), name);
}

/* Advances from the job's time by `size`. A step that the FMU discards is taken in halves, where it can be repeated. */
static void step(const Run *run, double size, int halvings) {
    typedef int Fmi2(Instance, double, double, int);
    typedef int Fmi3(Instance, double, double, bool, bool *, bool *, bool *, double *);

    double time = job->time, reached = time;
    bool is_final = run->rewind_to < 0, has_event = false, ended = false, returned_early = false;
    int status;
    if (job->saves_steps) save_state(&fmu->state_before_step);
    if (fmu->is_fmi2) {
        status = ((Fmi2 *)fmu->do_step)(fmu->instance, time, size, is_final);
        ended = status == DISCARD && has_terminated(&reached);
    } else {
        status = ((Fmi3 *)fmu->do_step)(fmu->instance, time, size, is_final, &has_event, &ended, &returned_early,
                                        &reached);
    }
    bool can_repeat = job->splits_steps && (!fmu->is_fmi2 || job->saves_steps) && halvings < MOST_HALVINGS;
    if (status == DISCARD && !ended && can_repeat) {
        if (job->saves_steps) restore_state(fmu->state_before_step);
        step(run, size / 2, halvings + 1);
        step(run, size / 2, halvings + 1);
        return;
    }
    if (!ended || status > DISCARD) check(status, "DoStep");
    if (ended || returned_early) {
        if (reached > time) job->time = reached;
        /* A model may end at the stop time. */
        if (!is_due(run, ended ? grid_point(run, run->steps) : time + size))
            give_up(ended ? STOPPED : DISCARD, full_name("DoStep"));
    }
    job->time = time + size;
    if (fmu->uses_events && !ended && (has_event || is_due(run, next_stop()))) {
        call("EnterEventMode");
        settle_event(run);
    }
}

static void set_inputs(const Run *run, const Transfer *inputs, int64_t k) {
    bool is_event = false;
    for (const Transfer *input = inputs; input; input = input->next) {
        if (!at(input->channel->changed)[k]) continue;
        if (fmu->uses_events && !is_event) call("EnterEventMode");
        is_event = fmu->uses_events;
        transfer_row(input, k);
    }
    if (is_event) settle_event(run);
}

static void advance(const Run *run, const Transfer *inputs, const Transfer *outputs, int64_t first, int64_t end) {
    if (!fmu->do_step) fmu->do_step = required("DoStep");
    for (int64_t k = first; k < end; k++) {
        job->time = grid_point(run, k);
        set_inputs(run, inputs, k);
        double rest = run->step_size, row = grid_point(run, k + 1);
        while (fmu->uses_events && job->splits_steps && next_stop() < row - SLACK * run->step_size) {
            step(run, next_stop() - job->time, 0);
            rest = row - job->time;
        }
        step(run, rest, 0);
        transfer_all(outputs, k + 1);
    }
}

static void advance_and_rewind(const Run *run, const Transfer *inputs, const Transfer *outputs) {
    int64_t k = run->rewind_to;
    void *state = NULL;
    advance(run, inputs, outputs, 0, k);
    save_state(&state);
    double announced = fmu->next_event;
    advance(run, inputs, NULL, k, run->steps);
    restore_state(state);
    job->time = grid_point(run, k);
    fmu->next_event = announced;
    EACH_CLOCK(clock) wind_clock(run, clock);
    /* Inputs need not be part of the saved state. */
    for (const Transfer *input = inputs; input; input = input->next) {
        char *changed = at(input->channel->changed);
        changed[k] = memchr(changed + k, true, run->steps - k) != NULL;
    }
    advance(run, inputs, outputs, k, run->steps);
}

static void load(Job *mapped) {
    turn_to(memcpy(malloc(sizeof *fmu), &(Stepper){mapped, .is_fmi2 = mapped->fmi_major == 2}, sizeof *fmu));
    job->stage = LOADING;
    fmu->library = load_library(at(job->library));
}

static void begin_run(const Run *run) {
    fmu->run = run;
    fmu->inputs = open_channels(run->inputs);
    fmu->outputs = open_channels(run->outputs);
    fmu->state_before_step = NULL;
    job->time = run->start_time;
    job->stage = INSTANTIATING;
    instantiate();
    enter_initialisation(run, fmu->inputs);
}

Stepper *start_stepper(Job *mapped) {
    load(mapped);
    begin_run((Run *)at(job->run));
    return fmu;
}

void exchange_start_values(Stepper *stepper, int64_t sent) {
    turn_to(stepper);
    transfer_all(fmu->inputs, 0);
    const Transfer *output = fmu->outputs;
    while (output && (char *)output->channel != at(sent)) output = output->next;
    transfer_all(output, 0);
}

void take_step(Stepper *stepper, int64_t k) {
    turn_to(stepper);
    advance(fmu->run, fmu->inputs, fmu->outputs, k, k + 1);
}

void end_stepper(Stepper *stepper) {
    turn_to(stepper);
    Function terminate = optional("Terminate"), free_instance = optional("FreeInstance");
    if (terminate) ((int (*)(Instance))terminate)(fmu->instance);
    if (free_instance) ((void (*)(Instance))free_instance)(fmu->instance);
}

static void simulate(const Run *run) {
    begin_run(run);
    finish_initialisation(fmu);
    if (run->rewind_to >= 0) advance_and_rewind(run, fmu->inputs, fmu->outputs);
    else advance(run, fmu->inputs, fmu->outputs, 0, run->steps);
    if (!run->next) job->stage = DONE;
    end_stepper(fmu);
}

void run_job(Job *mapped) {
    if (mapped->master) run_master(mapped);
    load(mapped);
    for (int64_t offset = job->run; offset; offset = ((Run *)at(offset))->next) simulate((Run *)at(offset));
    leave();
}
