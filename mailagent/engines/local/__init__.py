"""The engine that needs no key: a small linear model, header signals and the time grammar."""
