"""A small scenario that uses each of the keys for people, objectives and triggers, and no stock design."""

MISSION = """\
title: The ford
briefing: Get the van across.
rounds: 12
characters:
  zoé:
    dodge: 4D
    skills: {tir: 5D}
    personal_weapons:
      grenade: {skill: tir, damage: 4D, blast: {radius: 2.5, outer: [{radius: 6, damage: 2D}]}}
  léo: {like: zoé, health: 12}
manoeuvres:
  jump: {base: 8, media: [ground], overshoot: point-blank, crosses: [water, wall]}
vehicles:
  van: {speed: 4D, hull: 40, screen: 10, recharge: 2, smoke: 2, seats: 4}
map:
  medium: ground
  size: [240, 160]
  terrain:
    - {kind: building, name: mill, hull: 40, circle: {at: [80, 30], radius: 6}}
  zones:
    ford: {circle: {at: [40, 60], radius: 8}}
sides:
  blue:
    objectives:
      - {reach: ford, unit: mule}
      - {escape: east, count: 1}
    units:
      mule: {vehicle: van, at: [20, 60], heading: 90, speed: 1D, crew: {pat: {reflexes: 9D}, zoé: {station: passenger}}}
  red:
    control: human
    objectives:
      - {destroy: [mule, mill]}
    units:
      scout: {person: léo, at: [150, 20], hidden: true}
      relief: {vehicle: van, at: [60, 105], reserve: true}
triggers:
  - when: {enters: ford, unit: mule}
    do:
      - {message: An engine roars.}
      - {arrive: relief}
"""
