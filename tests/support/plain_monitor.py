"""The functions with memory and the two relations, row by row from their definitions. Times are exact fractions."""


def previous(x):
    return [x[max(row - 1, 0)] for row in range(len(x))]


def delayed(time, x, seconds):
    return [x[max((j for j, then in enumerate(time) if now - then >= seconds), default=0)] for now in time]


def rose(c):
    return [row > 0 and c[row] and not c[row - 1] for row in range(len(c))]


def fell(c):
    return [row > 0 and c[row - 1] and not c[row] for row in range(len(c))]


def duration(time, c):
    return [
        max((time[row] - time[j] for j in range(row + 1) if all(c[j : row + 1])), default=0) for row in range(len(c))
    ]


def elapsed(time, c):
    return [min((time[row] - time[j] for j in range(row + 1) if c[j]), default=float("inf")) for row in range(len(c))]


def latch(set_, reset):
    state, states = False, []
    for setting, resetting in zip(set_, reset, strict=True):
        state = (state or setting) and not resetting
        states.append(state)
    return states


def captured(x, c):
    return [x[max((j for j in range(row + 1) if c[j]), default=0)] for row in range(len(x))]


def count(c):
    return [sum(rose(c)[: row + 1]) for row in range(len(c))]


def whenever(time, condition, response, within):
    """The first violation's row or None, and how many stretches were judged."""
    lasted = duration(time, condition)
    due = [row for row in range(1, len(time)) if condition[row] and lasted[row] >= within]
    return next((row for row in due if not response[row]), None), sum(row - 1 not in due for row in due)


def upon(time, event, response, within, not_before=0, for_=0, until=None):
    """The first violation's row or None, and how many obligations were judged."""
    violations, judged = [], 0
    for start in (row for row, risen in enumerate(rose(event)) if risen):
        window = [row for row in range(start, len(time)) if time[row] - time[start] <= within]
        met = next((row for row in window if response[row]), None)
        if met is None:
            expired = time[-1] - time[start] >= within
            violation = window[-1] if expired else None
        elif time[met] - time[start] < not_before:
            violation = met
        else:
            rest = range(met, len(time))
            if until is None:
                held, expired = [row for row in rest if time[row] - time[met] < for_], time[-1] - time[met] >= for_
            else:
                held, expired = [row for row in rest if not any(until[met : row + 1])], True
            violation = next((row for row in held if not response[row]), None)
        violations += [] if violation is None else [violation]
        judged += violation is not None or expired
    return min(violations, default=None), judged
