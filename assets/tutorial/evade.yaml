# The tank stays where it is and its turret bears all round, so it always has a shot. Its gunner is good enough
# to take it rather than aim. It is abeam of the car, whose turn therefore ends with its move.
format: 1
title: Evading
ruleset: dicecode
briefing: Be moving at 3D or more when the tank fires.
rounds: 4

map:
  size: [280, 200]
  terrain:
    - {kind: road, path: [[0, 107], [280, 107]], width: 10}
    - {kind: building, polygon: [[96, 88], [110, 88], [110, 97], [96, 97]]}
    - {kind: building, circle: {at: [104, 120], radius: 3.5}}
    - {kind: building, polygon: [[158, 118], [174, 118], [174, 127], [158, 127]]}
    - {kind: rock, polygon: [[164, 80], [158, 83], [159, 89], [165, 92], [173, 90], [172, 83]]}
    - {kind: cover, polygon: [[113, 128], [118, 123], [126, 124], [131, 129], [127, 136], [118, 135]]}

vehicles:
  light-tank: {like: light-tank, speed: 0, weapons: {cannon: {damage: 3D}}}

sides:
  blue:
    units:
      alpha: {vehicle: gun-car, at: [120, 107], heading: 90, speed: 1D+2, crew: {ada: {reflexes: 6D, piloting: 4D}}}
  red:
    units:
      bravo:
        vehicle: light-tank
        at: [121, 92]
        heading: 150
        crew:
          bo: {station: pilot, reflexes: 1D}
          bea: {station: gunner, gunnery: 5D}
