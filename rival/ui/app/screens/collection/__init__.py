"""Browsing and entering cards."""
