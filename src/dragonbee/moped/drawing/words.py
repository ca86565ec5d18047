"""Words that several of Moped's screens share, and the fitting of words to a tight place."""

from dragonbee.language import tr, tr_as
from dragonbee.moped.rules import Refusal, Shot


def shot_word(shot: Shot | Refusal) -> str:
    """As it is written on the floor."""
    if isinstance(shot, Shot):
        return tr(shot.value)
    # Translators: the row that is aimed at has no shapes, or the strict rule forbids it. At most 12 cells.
    return tr_as("row", "empty") if shot is Refusal.EMPTY else tr_as("row", "barred")


def shot_name(shot: Shot | Refusal) -> str:
    """As a heading."""
    names: dict[Shot | Refusal, str] = {
        Shot.TAKE: tr_as("Moped's shot", "Take"),
        Shot.JOIN: tr_as("Moped's shot", "Join"),
        Shot.SWAP: tr_as("Moped's shot", "Swap"),
        Shot.DESTROY: tr_as("Moped's shot", "Destroy"),
        Refusal.EMPTY: tr_as("row", "Empty"),
        Refusal.SAME_ARM: tr_as("row", "Barred"),
    }
    return names[shot]
