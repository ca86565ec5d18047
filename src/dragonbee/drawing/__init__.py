"""Pure drawing: state, size and look go in, and a canvas of cells comes out."""
