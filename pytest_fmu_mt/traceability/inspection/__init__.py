"""Incoming inspection: the FMU's interface against its document, and against an earlier build."""
