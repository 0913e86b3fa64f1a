"""Times to compare with each other. A bound in seconds would test the machine."""

import time
import timeit


def cpu_seconds(work):
    """The better of two runs, with the garbage collector off."""
    return min(timeit.repeat(work, timer=time.process_time, number=1, repeat=2))
