# The hauler is slow, side on, and within reach at the opening speed.
format: 1
title: Ramming
ruleset: dicecode
briefing: Ram the enemy.
rounds: 4

map:
  size: [280, 200]
  terrain:
    - {kind: road, path: [[0, 100], [280, 100]], width: 10}
    - {kind: road, path: [[148, 0], [148, 200]], width: 10}
    - {kind: building, polygon: [[166, 112], [180, 112], [180, 121], [166, 121]]}
    - {kind: building, polygon: [[164, 78], [175, 78], [175, 88], [164, 88]]}
    - {kind: building, circle: {at: [181, 85], radius: 3.5}}
    - {kind: rock, polygon: [[101, 117], [104, 112], [111, 113], [115, 117], [112, 123], [105, 122]]}
    - {kind: cover, polygon: [[110, 76], [104, 79], [105, 85], [111, 88], [119, 86], [118, 79]]}

vehicles:
  rammer: {like: rammer, weapons: {guns: none}}
  hauler: {like: hauler, smoke: 0, weapons: {machine-gun: none}, speed: 1D, size: medium, handling: 0, hull: 20}

sides:
  blue:
    units:
      alpha: {vehicle: rammer, at: [125, 100], heading: 90, speed: 4D, crew: {ada: {reflexes: 6D, piloting: 4D}}}
  red:
    units:
      bravo: {vehicle: hauler, at: [148, 100], heading: 0, speed: 1D, crew: {bo: {reflexes: 1D, piloting: 3D}}}
