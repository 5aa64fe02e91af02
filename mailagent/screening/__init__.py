"""Decides whether a mail may reach an engine: the injection filter and quarantine."""
