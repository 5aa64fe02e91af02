"""Scores an engine on labelled mail."""
