"""Belotes and annonces."""
