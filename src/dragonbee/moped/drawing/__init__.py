"""What there is to see of a field, and where: all that the painters of cells and of pixels share."""
