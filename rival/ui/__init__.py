"""The front ends: the Textual app, plain lines and JSON lines."""
