"""Two players on one deal: the match, its saved form, and the computer as a rival."""
