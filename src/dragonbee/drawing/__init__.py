"""Drawing that no one game owns: cells, sprites, lettering and themes. It knows nothing of widgets."""
