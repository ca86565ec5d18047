"""Painters for Moped. They turn a state and a look into cells, and know nothing of widgets."""
