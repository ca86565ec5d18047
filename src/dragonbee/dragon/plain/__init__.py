"""Dragon in lines of text."""
