"""The screens of what is stored: saved games, Records and replays."""
