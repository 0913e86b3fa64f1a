"""What a metamorphic relation means: its parts, its input signals and its verdicts. Reads no file."""
