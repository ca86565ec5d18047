"""The screens of Dragon."""
