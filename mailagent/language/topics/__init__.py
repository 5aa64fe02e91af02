"""What a language can say on each topic, as one dataclass a topic."""
