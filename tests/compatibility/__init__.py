"""What a released client relies on: the description and the answers recorded at each release."""
