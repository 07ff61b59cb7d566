"""Saved games, their backups and their exports."""
