"""The play (Laws 41 to 60) and claims (Laws 68 to 71), with defective tricks (Law 67)."""
