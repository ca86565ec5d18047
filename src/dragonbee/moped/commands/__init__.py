"""What Moped adds to the command line."""
