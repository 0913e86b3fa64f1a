"""One run over one or more FMUs: its settings, its records and its results. It knows nothing of pytest."""
