"""A bridge table under the 2017 Laws."""
