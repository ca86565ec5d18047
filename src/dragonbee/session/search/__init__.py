"""Long searches, run in a helper process so that keys never wait for them."""
