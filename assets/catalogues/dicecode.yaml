# The stock designs. Any dicecode scenario can name them.
format: 1
kind: catalogue
ruleset: dicecode

vehicles:
  gun-car:  # The duellist: its pilot shoots best of all, but only ahead.
    footprint: [6, 3]
    handling: 1D
    speed: {combat: 5D+2, max: 7D}
    acceleration: 2D
    hull: 32
    armour: {front: 6, side: 4, rear: 2}
    weapons:
      gun: {mount: fixed, arc: 90, accuracy: 1D, damage: 4D, range: long}
  armoured-car:  # Steady, with a gunner who keeps firing while it turns.
    footprint: [7, 3.5]
    speed: {combat: 4D, max: 5D+2}
    acceleration: 1D
    hull: 32
    armour: {front: 6, side: 5, rear: 3}
    weapons:
      cannon: {mount: turret, arc: 270, handling: 1D, accuracy: +1, damage: 4D, range: long}
  buggy:  # Hard to hit while it keeps moving, and thin-skinned when it does not.
    footprint: [4, 2]
    handling: 2D
    speed: {combat: 6D, max: 7D}
    acceleration: 3D
    hull: 24
    armour: {front: 4, side: 3, rear: 2}
    weapons:
      gun: {mount: fixed, arc: 90, damage: 4D, range: medium}
  gun-truck:  # A big target with a deep hull, whose bursts cover all but its own cab.
    size: large
    footprint: [10, 3]
    handling: -1D
    speed: {combat: 3D+2, max: 5D}
    acceleration: 1D
    hull: 52
    armour: {front: 7, side: 5, rear: 3}
    weapons:
      twin-guns: {mount: turret, bearing: 180, arc: 300, handling: 1D, accuracy: 1D, damage: 3D, burst: 3, range: medium}
  light-tank:  # Slow, hard from the front, and able to pivot.
    footprint: [7, 4]
    drive: tracks
    handling: -1D
    speed: {combat: 3D, max: 4D}
    acceleration: 1D
    hull: 36
    armour: {front: 9, side: 6, rear: 3}
    weapons:
      cannon: {mount: turret, arc: 360, handling: +2, accuracy: +2, damage: 5D, range: long}
  rammer:  # Its nose shrugs off most of what a ram costs.
    footprint: [7, 3]
    handling: 1D
    speed: {combat: 6D, max: 7D}
    acceleration: 2D
    hull: 34
    armour: {front: 11, side: 4, rear: 2}
    weapons:
      guns: {mount: fixed, arc: 60, damage: 3D, range: short}
