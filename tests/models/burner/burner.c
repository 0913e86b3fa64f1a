/* One scan of a gas burner's sequencer: each phase waits for a field device to answer. Model-written. */
enum { STANDBY, FAN_START, OPENING, PURGE, CLOSING, PILOT, MAIN, RUN, POST_PURGE, LOCKOUT };
enum { AGE, SEEN, LOST, WAS_RESET, CYCLES };
if (!init) {
    int now = phase, next = now, active = now >= FAN_START && now <= RUN;
    int gas_ok = gas > 20 && (gas < 60 || (FAULT == 4 && now == MAIN));
    int healthy = gas_ok && water && !estop && T < (FAULT == 9 && now == RUN ? 115 : 110);
    double age = (x[AGE] += h) + 1e-6, purge = FAULT == 1 ? 24 : FAULT == 6 && x[CYCLES] ? 10 : 30;
    x[SEEN] = signal > 2 ? x[SEEN] + h : 0;
    x[LOST] = signal > 2 ? 0 : x[LOST] + h;
    flame = x[SEEN] > 0.5 - 1e-6 || (flame && x[LOST] < 1 - 1e-6);
    if (now == STANDBY && demand && healthy && !air && shut && !flame) next = FAN_START;
    if (now == FAN_START) next = air ? OPENING : age > 10 ? LOCKOUT : now;
    if (now == OPENING) next = damper > 90 ? PURGE : age > 20 ? LOCKOUT : now;
    if (now == PURGE) next = damper <= 90 ? LOCKOUT : age > purge ? CLOSING : now;
    if (now == CLOSING) next = damper < 20 ? PILOT : age > 20 ? LOCKOUT : now;
    if (now == PILOT && age > (FAULT == 2 ? 6 : 5)) next = flame ? MAIN : LOCKOUT;
    if (now == MAIN && age > 4) next = shut ? LOCKOUT : RUN;
    if (now == POST_PURGE && age > (FAULT == 8 ? 12 : 15)) next = STANDBY;
    if (active && !demand && next != LOCKOUT) next = now >= PILOT ? POST_PURGE : STANDBY;
    if (active && !healthy) next = LOCKOUT;
    if (now >= OPENING && now <= RUN && !air && !(FAULT == 5 && now == RUN)) next = LOCKOUT;
    if (now >= FAN_START && now <= CLOSING && (flame || !shut)) next = LOCKOUT;
    if ((now == MAIN || now == RUN) && !flame && !(FAULT == 7 && x[CYCLES])) next = LOCKOUT;
    if (now == LOCKOUT && ((reset && !x[WAS_RESET] && !estop) || (FAULT == 3 && age > 120))) next = STANDBY;
    if (next != now) x[AGE] = 0;
    x[CYCLES] += now == RUN && next != RUN;
    x[WAS_RESET] = reset;
    phase = next;
    fan = next >= FAN_START && next <= POST_PURGE;
    igniter = next == PILOT && x[AGE] < 3 - 1e-6;
    pilot = next == PILOT || next == MAIN;
    valve = next == MAIN || next == RUN || (FAULT == 10 && next == POST_PURGE && x[AGE] < 1 && now != PILOT && valve);
    alarm = next == LOCKOUT;
}
