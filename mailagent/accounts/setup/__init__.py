"""Setting up and checking accounts, with no screen of its own: the commands and the app both drive it."""
