"""Why a live game does not do as it is asked. None of these changes anything."""


class NoSuchGame(Exception):
    """It never was, or it has been deleted, or it has expired."""


class WrongToken(Exception):
    """Neither of the game's tokens was given."""


class ReadOnly(Exception):
    """The spectator's token was given for a write."""


class Locked(Exception):
    """The game's tournament has closed its table."""


class BelongsToTournament(Exception):
    """A table's game is deleted only with its tournament."""


class RefereeOnly(Exception):
    """A table's own token was given for a write that is the organiser's to make."""


class KeyReused(Exception):
    """The idempotency key was first used for another request."""


class Stale(Exception):
    def __init__(self, seq: int) -> None:
        self.seq = seq


class GameFull(Exception):
    def __init__(self, maximum: int) -> None:
        self.maximum = maximum


class Crowded(Exception):
    """Other writers kept getting in first."""


class Overtaken(Exception):
    """The store has lost the version that this worker was using. Reading again mends that."""


class NoRoomForStream(Exception):
    """This worker holds all the streams that it may, or is shutting down."""
