"""Devices give evdev-style events, and one translator turns them into actions."""
