"""Every use of Textual's private parts, but for those of its web driver, which are in `web/hooks.py`."""
