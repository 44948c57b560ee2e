# Straight on, the hauler is out of the arc. A turn alone leaves it at medium range.
format: 1
title: Arcs and range
ruleset: dicecode
briefing: End a move with the enemy in your arc, at short range.
rounds: 4

map:
  size: [160, 110]
  terrain:
    - {kind: road, path: [[0, 68], [160, 68]], width: 10}

vehicles:
  hauler: {like: hauler, smoke: 0, weapons: {machine-gun: none}, speed: 1D, size: medium, handling: 0}

sides:
  blue:
    units:
      alpha:
        vehicle: gun-car
        at: [55, 68]
        heading: 90
        speed: 3D
        crew: {ada: {reflexes: 6D, piloting: 4D, gunnery: 2D}}
  red:
    units:
      bravo: {vehicle: hauler, at: [87, 33], heading: 90, speed: 1D, crew: {bo: {reflexes: 1D, piloting: 4D}}}
