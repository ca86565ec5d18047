"""The terminal, the outlets for pictures, joysticks and sound."""
