# The fight for a place: unsteady ground, reserves, and a prize on which every integrity roll is worse (T9).
format: 1
title: Powder quarry
ruleset: throttle
briefing: >-
  Hold the blasting floor alone for two rounds. It is stacked with explosives, so whoever runs out of integrity there
  adds 3 to the roll, and the spoil heaps around it throw off a gunner's aim. Each side's third vehicle arrives in round 3.
rounds: 20
danger:
  zones: {blasting floor: 3}

map:
  size: [240, 160]
  terrain:
    - {kind: rough, polygon: [[70, 34], [96, 26], [122, 32], [120, 48], [98, 54], [76, 52]]}
    - {kind: rough, polygon: [[170, 126], [144, 134], [118, 128], [120, 112], [142, 106], [164, 108]]}
    - {kind: rubble, polygon: [[76, 96], [88, 92], [98, 100], [96, 112], [82, 114], [74, 106]]}
    - {kind: rubble, polygon: [[164, 64], [152, 68], [142, 60], [144, 48], [158, 46], [166, 54]]}
    - {kind: hazard, name: slurry, polygon: [[128, 12], [142, 8], [154, 14], [152, 26], [138, 29], [127, 23]]}
    - {kind: hazard, name: slurry, polygon: [[112, 148], [98, 152], [86, 146], [88, 134], [102, 131], [113, 137]]}
    - {kind: road, width: 9, path: [[0, 132], [30, 116], [56, 88], [88, 78], [152, 82], [184, 72], [210, 44], [240, 28]]}
    - {kind: rock, polygon: [[-2, -2], [74, -2], [68, 12], [50, 20], [38, 38], [18, 46], [8, 66], [-2, 70]]}
    - {kind: rock, polygon: [[242, 162], [166, 162], [172, 148], [190, 140], [202, 122], [222, 114], [232, 94], [242, 90]]}
    - {kind: rock, polygon: [[62, 60], [69, 56], [77, 60], [76, 67], [66, 69]]}
    - {kind: rock, polygon: [[178, 100], [171, 104], [163, 100], [164, 93], [174, 91]]}
    - {kind: rock, polygon: [[48, 140], [56, 134], [66, 138], [66, 148], [54, 151]]}
    - {kind: rock, polygon: [[192, 20], [184, 26], [174, 22], [174, 12], [186, 9]]}
    - {kind: building, name: crusher, polygon: [[124, 50], [135, 51], [134.4, 59], [123.4, 58]]}
    - {kind: building, name: magazine, polygon: [[116, 110], [105, 109], [105.6, 101], [116.6, 102]]}
    - {kind: object, name: powder kegs, circle: {at: [108, 66], radius: 1.8}}
    - {kind: object, name: drums, circle: {at: [132, 94], radius: 1.8}}
  zones:
    blasting floor: {circle: {at: [120, 80], radius: 20}}

sides:
  miners:
    control: human
    objectives: [{hold: blasting floor, rounds: 2}]
    units:
      cricket: {vehicle: spider-walker, at: [40, 92], heading: 70, speed: 1}
      mole: {vehicle: half-track, at: [22, 120], heading: 55, speed: 1}
      auger: {vehicle: tank-hunter, at: [10, 126], heading: 60, speed: 2, reserve: true}
  claimants:
    control: rookie
    objectives: [{hold: blasting floor, rounds: 2}]
    units:
      mantis: {vehicle: spider-walker, at: [200, 68], heading: 250, speed: 1}
      bailiff: {vehicle: battle-tank, at: [218, 40], heading: 235}
      ferret: {vehicle: scout-car, at: [230, 34], heading: 240, speed: 2, reserve: true}

triggers:
  - when: {round: 3}
    do: [{arrive: [auger, ferret]}]
