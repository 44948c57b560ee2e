# The zone takes both a turn and more speed. The car is unarmed, so that its turn ends with its move.
format: 1
title: Moving
ruleset: dicecode
briefing: Drive to the checkpoint.
rounds: 3

map:
  size: [280, 200]
  terrain:
    - {kind: road, path: [[0, 95], [280, 95]], width: 10}
    - {kind: building, polygon: [[98, 106], [114, 106], [114, 115], [98, 115]]}
    - {kind: building, polygon: [[160, 74], [172, 74], [172, 83], [160, 83]]}
    - {kind: building, circle: {at: [177, 80], radius: 3.5}}
    - {kind: rock, polygon: [[160, 120], [164, 116], [171, 116], [176, 121], [173, 128], [165, 127]]}
    - {kind: cover, polygon: [[104, 72], [98, 75], [99, 81], [105, 84], [113, 82], [112, 75]]}
  zones:
    checkpoint: {circle: {at: [145, 104], radius: 5}}

vehicles:
  gun-car: {like: gun-car, weapons: {gun: none}}
  hauler: {like: hauler, smoke: 0, weapons: {machine-gun: none}, speed: 0}

sides:
  blue:
    objectives: {reach: checkpoint}
    units:
      alpha: {vehicle: gun-car, at: [120, 95], heading: 90, speed: 3D, crew: {ada: {reflexes: 6D, piloting: 4D}}}
  red:
    units:
      bravo: {vehicle: hauler, at: [172, 97], heading: 90, crew: {bo: {reflexes: 1D}}}
