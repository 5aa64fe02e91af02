"""Dialogs. While one is open, no keypress reaches the registry."""
