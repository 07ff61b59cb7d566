"""Widgets that paint drawings and take taps."""
