"""Metamorphic relations: their files, their input signals and their verdicts."""
