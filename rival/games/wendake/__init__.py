"""Wendake: New Allies. The Turn cards and the Alliance are printed rules; the solo challenge is house."""
