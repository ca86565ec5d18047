"""Linux's event devices, read with the standard library alone."""
