"""The HTTP server: gunicorn's settings, our worker, and a client's connection.

Only this package imports gunicorn. ``worker.py`` lists what an upgrade of it must check.
"""
