"""Vehicles and combat effects, drawn onto any surface.

Headings are degrees clockwise from north, centres are screen pixels and zoom is pixels per metre.
An effect keeps no state: it is a function of `t`, which runs from 0 to 1, and of its seed.
"""

from game.ui.art.aerobatics import LEVEL, Attitude
from game.ui.art.bases import base_extent, base_radius, draw_base
from game.ui.art.beams import draw_beam
from game.ui.art.broadsides import draw_broadside
from game.ui.art.clouds import draw_cloud
from game.ui.art.damage import draw_puff, draw_smoke
from game.ui.art.deflectors import draw_screen
from game.ui.art.diagrams import diagram_spots, draw_diagram
from game.ui.art.exhausts import draw_exhaust
from game.ui.art.fallen import draw_fallen
from game.ui.art.figure import Damage, Figure
from game.ui.art.fire import FIRE_LOOP, draw_blast, draw_explosion, draw_flames
from game.ui.art.ghosts import draw_ghost
from game.ui.art.litter import Litter, draw_litter
from game.ui.art.sails import draw_sails
from game.ui.art.shots import draw_burst, draw_lob, draw_shot
from game.ui.art.strikes import draw_dust, draw_hit, draw_impact, draw_splash
from game.ui.art.traffic import traffic_figure
from game.ui.art.trails import draw_trail
from game.ui.art.vehicles import draw_vehicle, portrait
from game.ui.art.wind import draw_wind
from game.ui.art.wrecks import draw_wreck

__all__ = [
    "FIRE_LOOP",
    "LEVEL",
    "Attitude",
    "Damage",
    "Figure",
    "Litter",
    "base_extent",
    "base_radius",
    "diagram_spots",
    "draw_base",
    "draw_beam",
    "draw_blast",
    "draw_broadside",
    "draw_burst",
    "draw_cloud",
    "draw_diagram",
    "draw_dust",
    "draw_exhaust",
    "draw_explosion",
    "draw_fallen",
    "draw_flames",
    "draw_ghost",
    "draw_hit",
    "draw_impact",
    "draw_litter",
    "draw_lob",
    "draw_puff",
    "draw_sails",
    "draw_screen",
    "draw_shot",
    "draw_smoke",
    "draw_splash",
    "draw_trail",
    "draw_vehicle",
    "draw_wind",
    "draw_wreck",
    "portrait",
    "traffic_figure",
]
