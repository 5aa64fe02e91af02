"""The time grammar: finds the times in a text, and what each is said for."""
