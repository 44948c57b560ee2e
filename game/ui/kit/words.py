"""Names and messages as the screen words them. Files keep names in whatever case their author typed."""

from game.text import Message, tr
from game.turns.orders import IllegalOrder

_NAMES = ("unit", "target", "name", "side", "obstacle", "player")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def worded(message: Message | str) -> str:
    return capital(str(_with_capitals(message) if isinstance(message, Message) else message))


def _with_capitals(message: Message) -> Message:
    def shown(key: str, value: str | float | Message) -> str | float | Message:
        if isinstance(value, Message):
            return _with_capitals(value)
        return capital(value) if key in _NAMES and isinstance(value, str) else value

    return Message(message.id, tuple((key, shown(key, value)) for key, value in message.args))


def why_not(refusal: IllegalOrder) -> str:
    reason = worded(refusal.reason)
    return f"{reason} ({refusal.rule})" if refusal.rule else reason


def minus(code: object) -> str:
    return str(code).replace("-", "−")


def metres(length: float) -> str:
    return tr("{metres} m", metres=round(length))
