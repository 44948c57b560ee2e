# The convoy ambush: hidden units, surprise, a reserve that a trigger brings on, and a zone to reach.
format: 1
title: Canyon hunt
ruleset: dicecode
briefing: >-
  A hauler and its tank escort are rolling up the canyon, unaware of the hunters hidden among the rocks. The hunters
  must wreck the hauler before it reaches the fort. Strike while the convoy is surprised, then stay on the hauler's thin
  tail and keep rock between you and the tank.
rounds: 16

map:
  size: [250, 140]
  terrain:
    - {kind: rough, polygon: [[128, 73], [118, 77], [109, 76], [97, 67], [97, 58], [103, 53], [115, 57], [124, 67]]}
    - {kind: rough, polygon: [[205, 43], [208, 50], [202, 57], [191, 59], [187, 57], [187, 49], [191, 43], [203, 40]]}
    - {kind: hazard, polygon: [[160, 69], [158, 73], [152, 75], [145, 75], [142, 71], [144, 67], [150, 65], [155, 65]]}
    - {kind: cover, polygon: [[53, 79], [50, 86], [43, 89], [33, 89], [26, 84], [29, 79], [39, 75], [50, 74]]}
    - {kind: cover, polygon: [[177, 47], [178, 51], [173, 57], [167, 58], [163, 56], [162, 53], [168, 47], [174, 46]]}
    - {kind: dense, polygon: [[85, 28], [83, 31], [74, 32], [67, 29], [65, 25], [69, 21], [77, 20], [85, 24]]}
    - kind: road
      width: 9
      path: [[0, 50], [36, 48], [66, 54], [90, 72], [112, 94], [140, 102], [166, 92], [188, 74], [210, 66], [250, 64]]
    - kind: rock
      name: north mesa
      polygon: [[84, -30], [200, -30], [192, 16], [178, 26], [170, 42], [156, 50], [140, 46], [128, 38], [112, 40],
                [100, 30], [96, 14]]
    - kind: rock
      name: south mesa
      polygon: [[-30, 110], [0, 104], [18, 100], [34, 108], [54, 102], [72, 108], [84, 122], [104, 128], [112, 170],
                [-30, 170]]
    - {kind: rock, polygon: [[-30, -30], [72, -30], [62, 12], [46, 16], [36, 26], [16, 24], [0, 30], [-30, 26]]}
    - kind: rock
      polygon: [[130, 170], [142, 128], [164, 124], [184, 120], [198, 106], [216, 100], [234, 106], [250, 102],
                [280, 108], [280, 170]]
    - {kind: rock, name: needle, polygon: [[64, 76], [62, 80], [56, 80], [52, 76], [56, 72], [60, 71]]}
    - {kind: rock, name: anvil, polygon: [[145, 80], [139, 83], [133, 82], [128, 79], [130, 74], [134, 72], [142, 75]]}
    - {kind: rock, polygon: [[247, 13], [244, 19], [232, 18], [219, 15], [214, 8], [219, 1], [234, -1], [246, 5]]}
    - {kind: wall, width: 2, path: [[222, 50], [222, 34], [248, 34]]}
    - {kind: wall, width: 2, path: [[222, 80], [222, 92], [248, 92]]}
    - {kind: building, name: barracks, polygon: [[229, 38], [245, 38], [245, 46], [229, 46]]}
    - {kind: building, circle: {at: [222, 51], radius: 3}}
    - {kind: building, circle: {at: [222, 79], radius: 3}}
    - {kind: object, name: crates, polygon: [[236, 84], [244, 84], [244, 88], [236, 88]]}
  zones:
    bend: {polygon: [[104, 44], [124, 44], [124, 126], [104, 126]]}
    fort: {polygon: [[223, 52], [249, 52], [249, 78], [223, 78]]}

sides:
  hunters:
    control: human
    objectives: [{destroy: camel}]
    units:
      viper:
        vehicle: gun-car
        at: [34, 82]
        heading: 40
        hidden: true
        alert: alert
        crew:
          léa: &driver {station: pilot, reflexes: 3D, piloting: 4D, gunnery: 3D, will: 3D}
      hornet: {vehicle: buggy, at: [68, 89], heading: 350, hidden: true, alert: alert, crew: {malik: *driver}}
      scorpion: {person: rocketeer, at: [168, 54], heading: 250, hidden: true, alert: alert}
  garrison:
    control: rookie
    objectives: [{reach: fort, unit: camel}]
    units:
      tortoise:
        vehicle: light-tank
        at: [70, 57]
        heading: 125
        speed: 2D
        alert: surprised
        crew:
          odile: {station: pilot, reflexes: 3D, piloting: 5D}
          hugo: {station: gunner, gunnery: 5D, will: 4D}
      camel:
        vehicle: hauler
        at: [50, 51]
        heading: 100
        speed: 3D
        alert: surprised
        crew:
          gaspard: {station: pilot, reflexes: 2D, piloting: 6D}
          lise: {station: gunner, gunnery: 5D, will: 3D}
      hare: {vehicle: bike, at: [232, 65], heading: 270, speed: 4D, reserve: true, crew: {rémi: *driver}}

triggers:
  - when: {enters: bend, unit: camel}
    do:
      - {message: The fort has heard the guns. A rider is on the way.}
      - {arrive: hare}
