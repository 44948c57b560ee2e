# Straight on, the hauler is out of the arc. A turn alone leaves it at medium range.
format: 1
title: Arcs and range
ruleset: dicecode
briefing: End a move with the enemy in your arc, at short range.
rounds: 4

map:
  size: [280, 200]
  terrain:
    - {kind: road, path: [[0, 113], [280, 113]], width: 10}
    - {kind: building, polygon: [[160, 96], [172, 96], [172, 105], [160, 105]]}
    - {kind: building, circle: {at: [178, 124], radius: 3.5}}
    - {kind: building, polygon: [[92, 122], [110, 122], [110, 132], [92, 132]]}
    - {kind: rock, polygon: [[95, 86], [100, 81], [108, 82], [113, 87], [109, 94], [100, 93]]}
    - {kind: cover, polygon: [[193, 74], [184, 79], [186, 88], [195, 94], [206, 90], [205, 80]]}

vehicles:
  hauler: {like: hauler, smoke: 0, weapons: {machine-gun: none}, speed: 1D, size: medium, handling: 0}

sides:
  blue:
    units:
      alpha:
        vehicle: gun-car
        at: [115, 113]
        heading: 90
        speed: 3D
        crew: {ada: {reflexes: 6D, piloting: 4D, gunnery: 2D}}
  red:
    units:
      bravo: {vehicle: hauler, at: [147, 78], heading: 90, speed: 1D, crew: {bo: {reflexes: 1D, piloting: 4D}}}
