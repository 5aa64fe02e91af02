"""Words that mail programs write in languages that are not read otherwise."""
