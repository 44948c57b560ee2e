"""The stock designs, and the page that lists them."""

import re
from pathlib import Path

from game.content.catalogues import stock_designs
from game.files import ASSETS
from game.world.media import Medium

DESIGNS = stock_designs("dicecode")
PAGE = Path(__file__).parents[2] / "docs" / "catalogue.md"


def test_there_are_sixteen_designs_or_more_over_the_four_media():
    assert len(DESIGNS) >= 16
    assert {design.medium for design in DESIGNS.values()} == set(Medium)


def test_each_design_has_points_and_a_role_of_its_own():
    assert all(design.points and design.role for design in DESIGNS.values())
    assert len({design.role for design in DESIGNS.values()}) == len(DESIGNS)


def test_each_design_has_a_sprite_of_its_own():
    pictures = {(ASSETS / "sprites" / f"{design.sprite or name}.svg").read_bytes() for name, design in DESIGNS.items()}
    assert len(pictures) == len(DESIGNS)


def test_the_page_gives_each_designs_medium_role_and_points():
    rows = re.findall(r"(?m)^\| `([\w-]+)` \| (\w+) \| ([^|]+) \| (\d+) \|", PAGE.read_text("utf-8"))
    assert rows == [(name, design.medium, design.role, str(design.points)) for name, design in DESIGNS.items()]
