"""What every page stands on: the stack of pages, the road that input takes, and views that draw cells."""
