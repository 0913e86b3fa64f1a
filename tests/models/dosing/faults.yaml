# Each fault replaces one piece of dosing.c.
siphons_when_stopped:
  what: A stopped pump still passes 0.03 l/min.
  replace: "efficiency(v) : 0"
  with: "efficiency(v) : 0.03 * LITRE_PER_MINUTE"
strokes_swapped:
  what: The short and medium stroke lengths are exchanged.
  replace: "[SHORT] = 0.5, [MEDIUM] = 0.75"
  with: "[SHORT] = 0.75, [MEDIUM] = 0.5"
third_head_idle:
  what: No more than two heads ever work.
  replace: "* v[HEADS] *"
  with: "* clamp(v[HEADS], 1, 2) *"
speed_limited:
  what: The drive stops accelerating at 80 percent.
  replace: "* v[SPEED]"
  with: "* clamp(v[SPEED], 0, 0.8)"
slip_reversed:
  what: Back pressure raises the delivery.
  replace: 1 - v[SLIP]
  with: 1 + v[SLIP]
kelvin_as_celsius:
  what: The reference temperature is in degC and the input in K.
  replace: REFERENCE_TEMPERATURE = 293.15
  with: REFERENCE_TEMPERATURE = 20
sluggish_drive:
  what: The time constant is ten times too long.
  replace: / v[LAG]
  with: / (10 * v[LAG])
totals_displacement:
  what: The totaliser counts strokes and so overlooks the slip.
  replace: dx[VOLUME] = x[DELIVERY]
  with: dx[VOLUME] = x[DELIVERY] / efficiency(v)
totaliser_leaks:
  what: The totaliser forgets with a time constant of an hour.
  replace: dx[VOLUME] = x[DELIVERY]
  with: dx[VOLUME] = x[DELIVERY] - x[VOLUME] / 3600
reset_ignored:
  what: The totaliser cannot be reset.
  replace: if (v[RESET]) x[VOLUME] = 0;
  with: ""
stop_clears_total:
  what: Stopping the pump resets the totaliser.
  replace: if (v[RESET])
  with: if (v[RESET] || !v[RUN])
switch_latches:
  what: The flow switch never drops out.
  replace: v[FLOW_SWITCH] = x[DELIVERY]
  with: v[FLOW_SWITCH] = (v[FLOW_SWITCH] && x[DELIVERY] > 0) || x[DELIVERY]
