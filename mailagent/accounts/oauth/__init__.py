"""OAuth on a client id of the user's own: signing in, and keeping the access token fresh."""
