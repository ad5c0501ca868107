"""Colours, lettering, and a grid as pixels."""
