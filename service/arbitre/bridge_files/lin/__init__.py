"""LIN, the format of Bridge Base Online. It has no published standard."""
