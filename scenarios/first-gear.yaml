# The introduction: two against two round a farm, with nothing to do but drive and shoot.
format: 1
title: First gear
ruleset: throttle
briefing: >-
  Two patrols meet at a lonely farm, and only one will drive away. Each pilot has two actions a round, to steer and shift
  one gear, and each gunner fires once whenever you like. A vehicle with no integrity left rolls on a table, and may well
  fight on.
rounds: 20

map:
  size: [240, 160]
  terrain:
    - {kind: rough, polygon: [[62, 22], [84, 14], [104, 20], [108, 36], [92, 46], [70, 42]]}
    - {kind: rough, polygon: [[178, 138], [156, 146], [136, 140], [132, 124], [148, 114], [170, 118]]}
    - {kind: cover, polygon: [[70, 104], [84, 98], [98, 104], [98, 116], [84, 122], [72, 116]]}
    - {kind: cover, polygon: [[170, 56], [156, 62], [142, 56], [142, 44], [156, 38], [168, 44]]}
    - {kind: dense, polygon: [[30, 134], [42, 128], [56, 132], [58, 143], [46, 150], [33, 146]]}
    - {kind: dense, polygon: [[210, 26], [198, 32], [184, 28], [182, 17], [194, 10], [207, 14]]}
    - {kind: water, name: pond, polygon: [[60, 140], [68, 135], [78, 138], [80, 147], [71, 152], [61, 149]]}
    - {kind: road, width: 9, path: [[0, 96], [40, 90], [84, 82], [120, 80], [156, 78], [200, 70], [240, 64]]}
    - {kind: road, width: 5, path: [[124, 0], [122, 40], [120, 80], [118, 120], [116, 160]]}
    - {kind: building, name: barn, polygon: [[98, 58], [113, 57], [113.6, 68], [98.6, 69]]}
    - {kind: building, name: farmhouse, polygon: [[142, 102], [127, 103], [126.4, 92], [141.4, 91]]}
    - {kind: building, name: silo, circle: {at: [93, 61], radius: 3}}
    - {kind: building, name: shed, polygon: [[144, 96], [150, 95.6], [150.4, 101.4], [144.4, 101.8]]}
    - {kind: object, name: hay bales, width: 2, path: [[104, 94], [111, 93]]}
    - {kind: object, name: crates, width: 2, path: [[136, 66], [129, 67]]}
    - {kind: rock, polygon: [[8, 14], [18, 6], [32, 8], [37, 20], [28, 29], [13, 27]]}
    - {kind: rock, polygon: [[232, 146], [222, 154], [208, 152], [203, 140], [212, 131], [227, 133]]}
    - {kind: rock, polygon: [[50, 52], [55, 48], [61, 51], [60, 57], [53, 58]]}
    - {kind: rock, polygon: [[190, 108], [185, 112], [179, 109], [180, 103], [187, 102]]}

sides:
  blue:
    control: human
    units:
      badger: {vehicle: battle-tank, at: [24, 92], heading: 82, speed: 2}
      hare: {vehicle: scout-car, at: [20, 110], heading: 85, speed: 2}
  red:
    control: rookie
    units:
      boar: {vehicle: battle-tank, at: [216, 68], heading: 262, speed: 2}
      stoat: {vehicle: scout-car, at: [220, 50], heading: 265, speed: 2}
