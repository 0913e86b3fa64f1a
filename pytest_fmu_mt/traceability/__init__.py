"""Whether stored relations still match the specification and the FMU, and whose files they are."""
