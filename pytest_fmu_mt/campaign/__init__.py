"""One run over one or more FMUs: its projects, records and results. It knows nothing of pytest."""
