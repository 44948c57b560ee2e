# Never change this file: it stands for the scenarios that players already have.
format: 1
title: An old save
ruleset: dicecode
rounds: 7

map:
  medium: ground
  size: [120, 80]
  terrain:
    - {kind: building, name: dépôt, polygon: [[50, 4], [64, 4], [64, 14], [50, 14]]}
    - {kind: rough, circle: {at: [60, 44], radius: 8}}
    - {kind: wall, path: [[40, 70], [70, 68]], width: 1}

vehicles:
  gun-truck:
    footprint: [10, 3]
    size: large
    handling: -1D
    speed: {combat: 3D+2, max: 5D}
    acceleration: 1D
    hull: 52
    armour: {front: 7, side: 5, rear: 3}
    weapons:
      twin-guns:
        accuracy: 1D
        damage: 3D
        power: 2
        range: medium
        burst: 3
        mount: turret
        bearing: 180
        arc: 300
        handling: 1D
    sprite: gun-truck
  rammer:
    footprint: [7, 3]
    handling: 1D
    speed: {combat: 6D, max: 7D}
    acceleration: 2D
    hull: 34
    armour: {front: 11, side: 4, rear: 2}
    weapons:
      guns: {accuracy: 0, damage: 3D, power: 2, range: short, burst: 1, mount: fixed, bearing: 0, arc: 60, handling: 0}
    sprite: rammer

sides:
  blue:
    control: human
    units:
      mule:
        vehicle: gun-truck
        at: [48.61, 53.25]
        heading: 9.06
        speed: 1D
        crew:
          pilot: {station: pilot, weapons: [], health: 10}
          gunner: {station: gunner, weapons: [twin-guns], health: 10}
        damage: 10
  red:
    control: rookie
    units:
      big rig:
        vehicle: rammer
        at: [20.55, 64.39]
        heading: 131.59
        speed: 3D
        crew: {bo: {station: pilot, weapons: [guns], piloting: 4D, gunnery: 4D, health: 10}}
        damage: 2
