"""Account set-up, with no screen of its own: the commands and the app both drive it."""
