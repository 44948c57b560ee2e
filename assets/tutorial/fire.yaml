# Two targets to compare: a near one seen from behind, and a far one seen from the front.
format: 1
title: Firing
ruleset: dicecode
briefing: Take a shot at either enemy.
rounds: 4

map:
  size: [280, 200]
  terrain:
    - {kind: road, path: [[0, 100], [280, 100]], width: 10}
    - {kind: building, polygon: [[128, 122], [146, 122], [146, 131], [128, 131]]}
    - {kind: building, circle: {at: [152, 127], radius: 3.5}}
    - {kind: building, polygon: [[88, 82], [100, 82], [100, 91], [88, 91]]}
    - {kind: rock, polygon: [[164, 76], [168, 72], [175, 72], [180, 77], [177, 84], [169, 83]]}
    - {kind: cover, polygon: [[100, 113], [93, 116], [94, 123], [101, 127], [110, 124], [108, 117]]}

vehicles:
  hauler:
    like: hauler
    smoke: 0
    weapons: {machine-gun: none}
    speed: 1D
    size: medium
    handling: 0
    hull: 12
    armour: {front: 7, side: 4, rear: 2}

sides:
  blue:
    units:
      alpha:
        vehicle: gun-car
        at: [110, 100]
        heading: 90
        speed: 2D
        crew: {ada: {reflexes: 6D, piloting: 4D, gunnery: 3D}}
  red:
    units:
      bravo: {vehicle: hauler, at: [138, 95], heading: 90, speed: 1D, crew: {bo: &driver {reflexes: 1D, piloting: 4D}}}
      bastion: {vehicle: hauler, at: [162, 108], heading: 270, speed: 1D, crew: {basile: *driver}}
