"""The revoke (Laws 61 to 64): finding it, pointing it out, correcting it, and what it costs."""
