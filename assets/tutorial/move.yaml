# The zone takes both a turn and more speed. The car is unarmed, so that its turn ends with its move.
format: 1
title: Moving
ruleset: dicecode
briefing: Drive into the green zone.
rounds: 3

map:
  size: [160, 110]
  terrain:
    - {kind: road, path: [[0, 50], [160, 50]], width: 10}
  zones:
    checkpoint: {circle: {at: [85, 59], radius: 5}}

vehicles:
  gun-car: {like: gun-car, weapons: {gun: none}}
  hauler: {like: hauler, smoke: 0, weapons: {machine-gun: none}, speed: 0}

sides:
  blue:
    objectives: {reach: checkpoint}
    units:
      alpha: {vehicle: gun-car, at: [60, 50], heading: 90, speed: 3D, crew: {ada: {reflexes: 6D, piloting: 4D}}}
  red:
    units:
      bravo: {vehicle: hauler, at: [112, 52], heading: 90, crew: {bo: {reflexes: 1D}}}
