"""Play in a browser: the server, its page, and the game's own end, one process for each visitor."""
