"""Arguments, and the commands that need no screen."""
