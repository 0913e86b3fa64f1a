"""The host for model exchange, for FMUs written in Python, and for installations without a C compiler.

It runs in worker processes only, and imports as little as it can.
"""
