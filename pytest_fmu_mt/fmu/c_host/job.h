/* The job file, as ../layout.py describes it, and what the stepping loop needs from the operating system. */
#ifndef JOB_H
#define JOB_H

#include <stdint.h>

#define JOB_FILE "job"
#define WORKING_FOLDER "work"

enum Stage { STARTING, LOADING, INSTANTIATING, SETTING, INITIALISING, STEPPING, DONE };
enum Failure { DISCARD = 2, FAILED = 3, PENDING = 5, STOPPED, NO_LIBRARY, NO_FUNCTION, NO_INSTANCE, SOLVER };
enum EventMode { ABSENT, OFFERED, NEEDED };

typedef struct {
    int64_t next, function, references, reference_count, values, value_count, stride, changed, is_text, sizes;
} Channel;

typedef struct {
    double interval, shift, due;
    int64_t next, reference;
} Clock;

typedef struct {
    double step_size, start_time, stop_time, tolerance;
    int64_t next, steps, rewind_to, solver, parameters, inputs, outputs;
} Run;

typedef struct {
    volatile double time;
    volatile int64_t stage, failure, gave_reason;
    char detail[1024];
    int64_t fmi_major, library, identifier, token, resources, state_count, indicator_count, run;
    int64_t event_mode, clocks, splits_steps, logging, early_inputs, saves_steps, master;
} Job;

typedef struct {
    double factor, offset, low, high;
    int64_t source, source_stride, source_type, source_every, is_boolean, delay, entry_count, entries;
    int64_t target, target_stride, target_type, changed;
} Link;

typedef struct {
    int64_t job, process, every, sent, link_count, upstream_count, links;
} Member;

typedef struct {
    volatile int64_t busy;
    int64_t ticks, sweeps, member_count, members, process, process_count, pipes;
} Master;

typedef void (*Function)(void);

/* stepping.c. Neither returns. */
void run_job(Job *mapped);
void give_up(int failure, const char *detail);

/* stepping.c: a run in pieces, in this order, for the master. */
typedef struct Stepper Stepper;
Stepper *start_stepper(Job *mapped);                        /* leaves it in initialisation mode */
void exchange_start_values(Stepper *stepper, int64_t sent); /* sets its inputs, and reads from that channel on */
void finish_initialisation(Stepper *stepper);
void take_step(Stepper *stepper, int64_t k);
void end_stepper(Stepper *stepper);

/* master.c. It does not return. */
void run_master(Job *mapped);

/* posix.c or windows.c */
void *load_library(const char *path);
Function find_function(void *library, const char *name);
void leave(void);

#endif
