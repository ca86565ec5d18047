"""Countdown, a third game that exists only to show what adding one takes: fire until nothing is left."""
