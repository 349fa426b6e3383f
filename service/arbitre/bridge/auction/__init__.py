"""The auction (Laws 17 to 39). ``auction.BridgeAuction`` is the way in."""
