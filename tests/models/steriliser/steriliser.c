/* One scan of a steam steriliser's cycle: seven phases in a row, any of which an interlock ends. Model-written. */
enum { IDLE, LOCKING, EVACUATING, HEATING, HOLDING, VENTING, DRYING, DONE, ABORTED };
enum { MET, AGE, WAS_START, CYCLES };
if (!init) {
    int now = phase, next = now, running = now >= LOCKING && now <= DRYING;
    int met[] = {0, bolt, p < 0.1, T > 134, T > 134 && T < 137, p > 0.95 && p < 1.05 && T < (FAULT == 3 ? 83 : 80), 1, 0, 0};
    double needs[] = {0, 2, 5, 1, 18, 3, 40, 0, 0};
    x[MET] = met[now] ? x[MET] + h : FAULT == 1 && now == HOLDING ? x[MET] : 0;
    x[AGE] += h;
    if (now == IDLE && start && !x[WAS_START] && door && water && !stop && !(FAULT == 5 && x[CYCLES])) next = LOCKING;
    if (running && x[MET] > needs[now] - 1e-6) next = now + 1;
    if (now == EVACUATING && x[AGE] > 60) next = ABORTED;
    if (running && ((stop && !(FAULT == 2 && now == DRYING)) || !door)) next = ABORTED;
    if ((now == HEATING || (now == HOLDING && FAULT != 6)) && !water) next = ABORTED;
    if ((now == DONE || now == ABORTED) && ack && !stop) next = IDLE;
    if (next != now) x[MET] = x[AGE] = 0;
    x[CYCLES] += now == DRYING && next == DONE;
    x[WAS_START] = start;
    phase = next;
    heater = next == HEATING || next == HOLDING;
    locked = next >= LOCKING && next <= (FAULT == 4 ? VENTING : DRYING);
}
