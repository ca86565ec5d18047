"""Puts pictures on the screen: what changed, and four ways to send it."""
