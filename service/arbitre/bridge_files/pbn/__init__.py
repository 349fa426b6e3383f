"""Portable Bridge Notation 2.1. Numbers in brackets are sections of its standard."""
