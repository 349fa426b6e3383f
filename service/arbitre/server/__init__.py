"""gunicorn's settings, its worker, and a client's connection."""
