"""Layout files, ours and other programs'. `reading.read_designs` tells them apart."""
