"""The screens of what is stored: saved games, hiscores and replays."""
