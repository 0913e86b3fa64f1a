"""Finds the inputs that put an MR's claims to the test, as sequences of holds, steps, ramps and pulses."""
