"""Parts of one PBN board, for a test to put together."""

from tests.support.files import HANDS

HEAD = f'[Board "1"]\n[Deal "{HANDS}"]\n'
FOUR_SPADES = HEAD + '[Declarer "N"]\n[Contract "4S"]\n'
AUCTION = '[Auction "N"]\n1S Pass 4S AP\n'
# South wins the heart lead and plays a spade to North's ace.
PLAY = '[Play "E"]\nHQ HA H2 H3\nS7 S3 S4 SA\n'
