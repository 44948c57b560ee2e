# Battered: one good hit wrecks any but the blimp, so a battle is settled in a few rounds.
kind: catalogue
format: 1
ruleset: dicecode

characters:
  ace: {reflexes: 20D, piloting: 5D, gunnery: 5D, will: 3D}  # the reflexes only make sure that it acts first
  regular: {reflexes: 1D, piloting: 4D, gunnery: 6D, will: 3D}

vehicles:
  car:
    footprint: [6, 3]
    handling: 1D
    speed: {combat: 5D, max: 7D}
    acceleration: 2D
    hull: 8
    armour: {front: 6, side: 4, rear: 2}
    weapons:
      gun: {mount: fixed, arc: 90, accuracy: 1D, damage: 4D, range: long}
  wagon:
    footprint: [7, 3]
    handling: 1D
    speed: {combat: 5D, max: 6D}
    acceleration: 1D
    hull: 8
    armour: {front: 6, side: 4, rear: 2}
    weapons:
      gun: {mount: fixed, arc: 60, accuracy: 2D, damage: 5D, range: long}
  raider:
    footprint: [6, 3]
    handling: 1D
    speed: 5D
    acceleration: 2D
    hull: 8
    armour: 2
    weapons:
      gun: {mount: fixed, arc: 90, accuracy: 2D, damage: 5D, range: short}
  tank:
    footprint: [7, 4]
    drive: tracks
    handling: -1D
    speed: 1D
    hull: 8
    armour: 4
    weapons:
      gun: {mount: turret, handling: 1D, accuracy: 2D, damage: 5D, range: long}
  fighter:
    medium: air
    footprint: [6, 5]
    handling: 1D
    speed: {combat: 6D, max: 8D}
    acceleration: 2D
    hull: 80
    armour: {front: 40, side: 30, rear: 10}
    weapons:
      gun: {mount: fixed, arc: 90, accuracy: 1D, damage: 4Dx10, range: long}
  two-seater:
    medium: air
    footprint: [7, 8]
    handling: 1D
    speed: {combat: 5D, max: 7D}
    acceleration: 1D
    hull: 80
    armour: {front: 40, side: 30, rear: 10}
    weapons:
      gun: {mount: fixed, arc: 60, accuracy: 2D, damage: 4Dx10, range: long}
  blimp:
    medium: air
    footprint: [12, 6]
    drive: hover
    handling: -1D
    speed: 1D
    hull: 340
    armour: 30
    weapons:
      gun: {mount: turret, handling: 1D, accuracy: 2D, damage: 5Dx10, range: long}
