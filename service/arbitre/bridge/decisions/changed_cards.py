"""Who may change his card, at no cost, once an earlier one is changed (Law 47D)."""


def may_change(*, opponent_changed: bool, suit_led_changed: bool) -> bool:
    """``opponent_changed``: an opponent has changed a card that was played before this one."""
    return opponent_changed or suit_led_changed
