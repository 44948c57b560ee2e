"""Names and messages as the screen words them. Files keep names in whatever case their author typed."""

from game.text import Message, tr
from game.text.language import translate
from game.turns.orders import IllegalOrder

_PROPER_NAMES = ("unit", "target", "name", "player", "obstacle")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def thing(name: str) -> str:
    """A side, design, weapon or landmark. Those of the stock scenarios have translations."""
    return translate(name.replace("-", " "))


def worded(message: Message | str) -> str:
    return capital(str(_dressed(message)) if isinstance(message, Message) else thing(message))


def _dressed(message: Message) -> Message:
    def shown(key: str, value: str | float | Message) -> str | float | Message:
        if not isinstance(value, str):
            return _dressed(value) if isinstance(value, Message) else value
        if key == "weapon" or (key == "obstacle" and translate(value) != value):
            return thing(value)
        return worded(value) if key == "side" else capital(value) if key in _PROPER_NAMES else value

    return Message(message.id, tuple((key, shown(key, value)) for key, value in message.args))


def why_not(refusal: IllegalOrder) -> str:
    reason = worded(refusal.reason)
    return f"{reason} ({refusal.rule})" if refusal.rule else reason


def minus(code: object) -> str:
    return str(code).replace("-", "−")


def metres(length: float) -> str:
    return tr("{metres} m", metres=round(length))


def cited(rule: str) -> str:
    """Beside dice, a bare D11 would read as a die."""
    return f"§{rule}" if rule else ""
