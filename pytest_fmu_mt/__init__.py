"""Metamorphic tests for FMUs, derived from their specification and run by pytest."""
