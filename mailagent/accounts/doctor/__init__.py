"""Checks each part of an installation, and says how to fix it."""
