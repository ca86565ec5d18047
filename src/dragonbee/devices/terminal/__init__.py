"""What a terminal sends, and what it says of itself. Nothing here needs Textual."""
