"""The belote family. Its games share their play, bonuses, faults and sheet."""
