# The tank stays where it is and its turret bears all round, so it always has a shot. The car has none.
format: 1
title: Evading
ruleset: dicecode
briefing: Be moving at 3D or more when the tank fires.
rounds: 4

map:
  size: [160, 110]
  terrain:
    - {kind: road, path: [[0, 62], [160, 62]], width: 10}

vehicles:
  light-tank: {like: light-tank, speed: 0, weapons: {cannon: {damage: 3D}}}

sides:
  blue:
    units:
      alpha: {vehicle: gun-car, at: [60, 62], heading: 90, speed: 1D, crew: {ada: {reflexes: 6D, piloting: 4D}}}
  red:
    units:
      bravo:
        vehicle: light-tank
        at: [42, 38]
        heading: 130
        crew:
          bo: {station: pilot, reflexes: 1D}
          bea: {station: gunner, gunnery: 4D}
