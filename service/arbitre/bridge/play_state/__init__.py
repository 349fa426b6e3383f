"""What an irregular play keeps track of. The rules in ``revoke`` and ``play`` act on it."""
