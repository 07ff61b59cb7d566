"""Plain mode and JSON lines."""
