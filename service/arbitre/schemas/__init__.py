"""Requests, read and checked with marshmallow. Nothing here knows Flask."""
