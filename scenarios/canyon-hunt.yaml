# One tank against two light cars, among rocks that break up its field of fire.
format: 1
title: Canyon hunt
ruleset: dicecode
briefing: >-
  Two fast cars have cornered a light tank among the mesas. Its front plate stops most of what they can throw, so they
  must get round it. The tank must keep its back to the rock.

map:
  size: [190, 130]
  terrain:
    - {kind: rough, polygon: [[78, 54], [96, 48], [110, 58], [106, 76], [86, 80], [76, 68]]}
    - {kind: hazard, circle: {at: [148, 104], radius: 8}}
    - {kind: cover, polygon: [[124, 22], [144, 18], [156, 28], [148, 42], [128, 40]]}
    - {kind: dense, polygon: [[28, 96], [44, 92], [52, 104], [40, 114], [26, 110]]}
    - {kind: rock, name: north mesa, polygon: [[66, 18], [84, 10], [102, 16], [104, 30], [90, 34], [82, 28], [70, 34]]}
    - {kind: rock, name: south mesa, polygon: [[84, 98], [100, 94], [114, 102], [110, 116], [92, 120], [80, 110]]}
    - {kind: rock, name: needle, polygon: [[56, 60], [62, 57], [66, 63], [62, 69], [56, 67]]}
    - {kind: rock, polygon: [[2, 4], [22, 2], [28, 14], [18, 26], [3, 22]]}
    - {kind: rock, polygon: [[168, 4], [186, 3], [188, 24], [176, 26], [166, 16]]}
    - {kind: rock, polygon: [[172, 110], [186, 106], [188, 126], [170, 127]]}

sides:
  hunters:
    control: human
    units:
      viper:
        vehicle: gun-car
        at: [28, 48]
        heading: 90
        speed: 3D
        crew:
          léa: &driver {station: pilot, reflexes: 3D, piloting: 4D, gunnery: 4D, will: 3D}
      hornet: {vehicle: buggy, at: [26, 78], heading: 90, speed: 3D, crew: {malik: *driver}}
  garrison:
    control: rookie
    units:
      tortoise:
        vehicle: light-tank
        at: [152, 66]
        heading: 270
        speed: 2D
        crew:
          odile: {station: pilot, reflexes: 3D, piloting: 6D}
          hugo: {station: gunner, gunnery: 6D, will: 4D}
