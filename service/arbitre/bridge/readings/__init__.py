"""The other ways to read a call, a card or an attention. ``core.readings`` picks among them."""
