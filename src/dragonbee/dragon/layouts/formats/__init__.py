"""Layout files, ours and other programs': a module for each format. `any_format` chooses among them."""
