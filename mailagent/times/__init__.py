"""The time grammar: finds the times in English and Chinese mail, and what each is said for."""
