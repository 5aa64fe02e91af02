"""How much work one attachment may cost."""

FILE_BYTES = 25_000_000
UNPACKED_BYTES = 100_000_000
SECONDS = 20.0
CHARACTERS = 500_000
"""Text past this is left off."""
