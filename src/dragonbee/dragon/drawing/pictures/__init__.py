"""Draws Dragon in real pixels. Only a look with a `cell` may import this package, which needs Pillow."""
