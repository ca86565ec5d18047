"""The only place that touches the private parts of Textual in a terminal."""
