"""Reading a tournament's set-up and events."""
