"""Mutants of traces and plans, and how many of them the tests kill."""
