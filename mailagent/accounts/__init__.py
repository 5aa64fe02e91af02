"""Account set-up, the doctor, OAuth, secrets and provider presets. Only this package reads the keyring."""
