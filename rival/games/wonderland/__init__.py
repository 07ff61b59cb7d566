"""The Rival of Wonderland's War."""
