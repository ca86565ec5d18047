"""Puts pictures on the screen: what changed, and three ways to send it."""
