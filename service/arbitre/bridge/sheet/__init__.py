"""Bridge on a score sheet: duplicate, Chicago and rubber."""
