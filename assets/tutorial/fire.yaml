# Two targets to compare: a near one seen from behind, and a far one seen from the front.
format: 1
title: Firing
ruleset: dicecode
briefing: Take a shot at either enemy.
rounds: 4

map:
  size: [160, 110]
  terrain:
    - {kind: road, path: [[0, 55], [160, 55]], width: 10}

vehicles:
  hauler: {like: hauler, smoke: 0, weapons: {machine-gun: none}, speed: 1D, size: medium, handling: 0, armour: {front: 7, side: 4, rear: 2}}

sides:
  blue:
    units:
      alpha:
        vehicle: gun-car
        at: [50, 55]
        heading: 90
        speed: 2D
        crew: {ada: {reflexes: 6D, piloting: 4D, gunnery: 3D}}
  red:
    units:
      bravo: {vehicle: hauler, at: [78, 50], heading: 90, speed: 1D, crew: {bo: &driver {reflexes: 1D, piloting: 4D}}}
      bastion: {vehicle: hauler, at: [102, 63], heading: 270, speed: 1D, crew: {basile: *driver}}
