"""What Dragon adds to the command line."""
