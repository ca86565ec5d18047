"""Par, and the search for a finish that reaches it."""
