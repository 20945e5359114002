"""Generators of the files in resources/. Run `python -m tools.art` from the checkout."""
