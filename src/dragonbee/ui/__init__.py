"""The Textual application: models, screens and widgets."""
