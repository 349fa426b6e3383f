"""The auction (Laws 17 to 39). ``auction.BridgeAuction`` is the way in.

A regular auction needs only ``bidding``. From the first irregular call, ``referee`` takes each
event and ``judging`` names what is wrong with a call. The file of that Law then offers its
choices, and ``rectifications`` says what follows. ``slips`` undoes it all for a call that was not
meant. ``answers`` reads the result off the ``state``.
"""
