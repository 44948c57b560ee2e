"""Where the panels of the battle screen go."""

from pygame import FRect

from game.ui.kit.widgets import GAP, MARGIN

_LEFT_WIDTH, _RIGHT_WIDTH, _ROUND_WIDTH = 284, 300, 196
_LOG_SHARE = 0.44
_HEADER, _BAR, _TOOL = 56, 80, 34
_COUNSEL = 124
_MOST_TOOLS = 8


class Layout:
    def __init__(self, screen: FRect, left_width: float = _LEFT_WIDTH) -> None:
        inner = screen.inflate(-2 * MARGIN, -2 * MARGIN)
        below_header, height = inner.top + _HEADER + GAP, inner.height - _HEADER - GAP
        self.left = FRect(inner.left, below_header, left_width, height)
        self.right = FRect(inner.right - _RIGHT_WIDTH, below_header, _RIGHT_WIDTH, height)
        self.log_top = self.right.bottom - self.right.height * _LOG_SHARE
        self.round = FRect(inner.topleft, (_ROUND_WIDTH, _HEADER))
        self.goal = FRect(self.right.left, inner.top, _RIGHT_WIDTH, _HEADER)
        self.strip = FRect(self.round.right + GAP, inner.top, self.goal.left - self.round.right - 2 * GAP, _HEADER)
        middle = FRect(self.left.right + GAP, below_header, self.right.left - self.left.right - 2 * GAP, height)
        self.bar = FRect(middle.left, middle.bottom - _BAR, middle.width, _BAR)
        self.hints = FRect(middle.left, self.bar.top - 36, middle.width, 36)
        self.tools = FRect(middle.right - _TOOL, middle.top, _TOOL, (_TOOL + 6) * _MOST_TOOLS - 6)
        self.conditions = middle.topleft
        self.banner = middle.centerx, middle.top + 13
        self.stage = FRect(middle.left, middle.top + 30, middle.width - _TOOL, middle.height - _BAR - 70)

    def lower_right(self, top: float) -> None:
        """Make way for a goal panel that has grown."""
        self.right = FRect(self.right.x, top, self.right.width, self.right.bottom - top)

    def make_room_for(self, corner: FRect) -> None:
        """Take a panel at its top left out of the stage, whichever way leaves more."""
        beside = self.stage.clip(self.stage.move(corner.right - self.stage.left, 0))
        below = self.stage.clip(self.stage.move(0, corner.bottom - self.stage.top))
        self.stage = max(beside, below, key=lambda area: area.width * area.height)

    def counsel(self, index: int) -> FRect:
        """The buttons that ask the computer, beside the first tools."""
        return FRect(0, 0, _COUNSEL, _TOOL).move_to(topright=self.tool(index).move(-6, 0).topleft)

    def tool(self, index: int) -> FRect:
        return FRect(self.tools.x, self.tools.y + (_TOOL + 6) * index, _TOOL, _TOOL)
