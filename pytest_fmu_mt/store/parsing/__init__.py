"""The parts from which the readers of the relations folder are built."""
