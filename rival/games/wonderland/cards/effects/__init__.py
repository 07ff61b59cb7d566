"""The entries of the Rival's card language, by subject: effects, facts, triggers and sayings."""
