/* Steps several FMUs side by side, each from the values that the others had at the start of the step (Jacobi).
 * Every process of a system runs this whole program, and calls only its own members. It gets the others' rows through
 * pipes, in the order of the members, so no process can wait for one that waits for it.
 * ../python_host/master.py does the same. */
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "job.h"

#ifndef O_BINARY
#define O_BINARY 0
#endif

#define NUMBER_TYPES(X) \
    X('d', double) X('f', float) X('b', int8_t) X('B', uint8_t) X('h', int16_t) X('H', uint16_t) X('i', int32_t) \
    X('I', uint32_t) X('q', int64_t) X('Q', uint64_t)

static char *file;
static Master *master;
static int *inward, *outward; /* by process */

static double load(const char *place, int64_t type) {
#define LOAD(letter, Type) case letter: return *(const Type *)place;
    switch (type) { NUMBER_TYPES(LOAD) }
    return 0;
}

/* Returns whether the value differs from the one at `before`, which may be the same place. */
static bool store(char *place, const char *before, int64_t type, double value) {
#define STORE(letter, Type) \
    case letter: { \
        Type held = *(const Type *)before, new = *(Type *)place = (Type)value; \
        return held != new && (held == held || new == new); \
    }
    switch (type) { NUMBER_TYPES(STORE) }
    return false;
}

/* Fills in the first `count` coupled inputs for the step that starts at this tick. Returns whether one has changed. */
static bool follow_links(const Member *member, int64_t count, int64_t tick, int64_t row) {
    bool has_changed = false;
    const Link *link = (Link *)(file + member->links);
    for (int64_t i = 0; i < count; i++, link++) {
        int64_t source_row = tick > link->delay ? tick - link->delay : 0;
        if (link->source_every > 1) source_row /= link->source_every;
        double value = load(file + link->source + source_row * link->source_stride, link->source_type);
        if (link->is_boolean) value = value != 0;
        const double *entry = (double *)(file + link->entries), *end = entry + 2 * link->entry_count;
        while (entry < end && entry[0] != value) entry += 2;
        value = (entry < end ? entry[1] : value) * link->factor + link->offset;
        value = value < link->low ? link->low : value > link->high ? link->high : value;
        char *target = file + link->target + row * link->target_stride;
        if (store(target, row ? target - link->target_stride : target, link->target_type, value)) {
            file[link->changed + row] = true;
            has_changed = true;
        }
    }
    return has_changed;
}

static int open_pipe(int64_t sender, int64_t receiver) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%d-%d", file + master->pipes, (int)sender, (int)receiver);
    /* Opened both ways, it does not wait for its other end. */
    int descriptor = open(path, O_RDWR | O_BINARY);
    if (descriptor >= 0) return descriptor;
    perror(path);
    exit(1);
}

static void move_all(int descriptor, char *data, int64_t size, bool is_sending) {
    while (size > 0) {
        int64_t moved = is_sending ? write(descriptor, data, size) : read(descriptor, data, size);
        if (moved > 0) data += moved, size -= moved;
        else usleep(0);
    }
}

/* Brings one row of what the member sends from its process to all others. */
static void share_row(const Member *member, int64_t row) {
    if (master->process_count == 1) return;
    master->busy = -1;
    char *job = file + member->job;
    for (int64_t offset = member->sent; offset; offset = ((Channel *)(job + offset))->next) {
        const Channel *channel = (Channel *)(job + offset);
        char *values = job + channel->values + row * channel->stride;
        if (member->process != master->process) move_all(inward[member->process], values, channel->stride, false);
        else
            for (int64_t other = 0; other < master->process_count; other++)
                if (other != master->process) move_all(outward[other], values, channel->stride, true);
    }
}

static bool takes_turn(const Member *members, int64_t index) {
    if (members[index].process != master->process) return false;
    master->busy = index;
    return true;
}

static void initialise(const Member *members, Stepper **steppers) {
    for (int64_t i = 0; i < master->member_count; i++)
        if (takes_turn(members, i)) steppers[i] = start_stepper((Job *)(file + members[i].job));
    /* The first sweep only reads, since until then a link has nothing to deliver. */
    bool has_changed = true;
    for (int64_t sweep = 0; has_changed && sweep < master->sweeps; sweep++) {
        has_changed = sweep == 0;
        for (int64_t i = 0; i < master->member_count; i++) {
            if (sweep && follow_links(members + i, members[i].link_count, 0, 0)) has_changed = true;
            if (takes_turn(members, i)) exchange_start_values(steppers[i], members[i].sent);
            share_row(members + i, 0);
        }
    }
    /* Some FMUs compute their outputs only on leaving initialisation, so those downstream get them anew. The members of
     * a loop leave it from the values of the last sweep, so that their order has no effect. */
    for (int64_t i = 0; i < master->member_count; i++) {
        follow_links(members + i, members[i].upstream_count, 0, 0);
        if (takes_turn(members, i)) {
            exchange_start_values(steppers[i], 0);
            finish_initialisation(steppers[i]);
        }
        share_row(members + i, 0);
    }
}

void run_master(Job *mapped) {
    file = (char *)mapped;
    master = (Master *)(file + mapped->master);
    const Member *members = (Member *)(file + master->members);
    const int64_t count = master->member_count;
    Stepper **steppers = calloc(count, sizeof *steppers);
    inward = calloc(master->process_count, sizeof *inward);
    outward = calloc(master->process_count, sizeof *outward);
    for (int64_t other = 0; other < master->process_count; other++)
        if (other != master->process) {
            inward[other] = open_pipe(other, master->process);
            outward[other] = open_pipe(master->process, other);
        }

    initialise(members, steppers);
    for (int64_t tick = 0; tick < master->ticks; tick++) {
        for (int64_t i = 0; i < count; i++) {
            const int64_t every = members[i].every, row = every > 1 ? tick / every : tick;
            if (row * every != tick || !takes_turn(members, i)) continue;
            follow_links(members + i, members[i].link_count, tick, row);
            take_step(steppers[i], row);
        }
        for (int64_t i = 0; i < count && master->process_count > 1; i++)
            if (tick % members[i].every == 0) share_row(members + i, tick / members[i].every + 1);
    }
    mapped->stage = DONE;
    for (int64_t i = 0; i < count; i++)
        if (takes_turn(members, i)) end_stepper(steppers[i]);
    leave();
}
