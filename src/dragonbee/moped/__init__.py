"""Moped: the field, rules, scoring, dealing and the planner. Pure: no screen, clock or disk."""
