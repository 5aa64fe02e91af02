"""The vocabulary: rules that turn a few characters into a piece of a time."""
