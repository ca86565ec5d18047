"""Finds Linux's event devices, and reads them."""
