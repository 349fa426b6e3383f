"""Faults at the table, and what each one costs."""
