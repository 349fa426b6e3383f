"""A coinche table under the lanespirit rules."""
