# The hauler is slow, side on, and within reach at the opening speed.
format: 1
title: Ramming
ruleset: dicecode
briefing: Ram the enemy.
rounds: 4

map:
  size: [160, 110]
  terrain:
    - {kind: road, path: [[0, 55], [160, 55]], width: 10}
    - {kind: road, path: [[88, 0], [88, 110]], width: 10}

vehicles:
  rammer: {like: rammer, weapons: {guns: none}}
  hauler: {like: hauler, smoke: 0, weapons: {machine-gun: none}, speed: 1D, size: medium, handling: 0}

sides:
  blue:
    units:
      alpha: {vehicle: rammer, at: [65, 55], heading: 90, speed: 4D, crew: {ada: {reflexes: 6D, piloting: 4D}}}
  red:
    units:
      bravo: {vehicle: hauler, at: [88, 55], heading: 0, speed: 1D, crew: {bo: {reflexes: 1D, piloting: 3D}}}
