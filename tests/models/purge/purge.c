/* A fuel cell's purge valve. It opens after 0.3 s of overpressure and closes below 2 bar; a leak shuts it until a
   reset. `lamp_test` is for the panel alone. Model-written. */
enum { HIGH, OPENINGS };
if (!init) {
    x[HIGH] = p > 3 ? x[HIGH] + h : FAULT == 2 && !valve ? x[HIGH] : 0;
    if (leak) tripped = 1; else if (reset || (FAULT == 3 && lamp_test && p < 1)) tripped = 0;
    if (!valve && !tripped && x[HIGH] > 0.3 - 1e-9 && !(FAULT == 1 && x[OPENINGS])) valve = 1, x[OPENINGS]++;
    if (p < 2 || tripped) valve = 0;
}
