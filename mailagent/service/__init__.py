"""Wires the packages together, and runs the background loop."""
