"""The mechanics that all the games share. No law lives here."""
