"""Messages as (id, arguments), and their translation. Internal."""

from game.text.language import LANGUAGES, language, system_language, use_language
from game.text.message import Message, msg, number, percent, tr

__all__ = ["LANGUAGES", "Message", "language", "msg", "number", "percent", "system_language", "tr", "use_language"]
