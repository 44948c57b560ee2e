# The free-for-all: three sides, and a zone that punishes whoever waits for the other two to fight it out.
format: 1
title: The last well
ruleset: dicecode
briefing: >-
  Three clans have come for the only sweet water in the salt flats. The first to hold the well alone for two rounds
  wins, as does the last one running. One car inside the ring is enough to spoil a rival's round, so turn on whoever is
  ahead.
rounds: 16

map:
  size: [220, 170]
  terrain:
    - kind: cover
      polygon: [[125, 122], [121, 126], [108, 129], [101, 128], [95, 122], [101, 117], [112, 115], [119, 118]]
    - {kind: cover, polygon: [[72, 80], [70, 75], [73, 64], [80, 55], [86, 57], [88, 62], [84, 73], [78, 78]]}
    - {kind: cover, polygon: [[149, 81], [141, 77], [136, 73], [131, 62], [134, 57], [139, 56], [147, 66], [150, 74]]}
    - {kind: rough, polygon: [[39, 94], [31, 88], [30, 76], [36, 67], [41, 62], [49, 68], [51, 79], [47, 90]]}
    - {kind: rough, polygon: [[188, 89], [179, 88], [172, 81], [172, 69], [177, 62], [185, 65], [193, 74], [192, 82]]}
    - kind: dense
      polygon: [[146, 150], [144, 156], [136, 158], [125, 159], [123, 154], [122, 149], [135, 146], [141, 145]]
    - {kind: dense, polygon: [[71, 22], [72, 28], [65, 37], [58, 38], [55, 37], [54, 30], [58, 23], [64, 22]]}
    - {kind: hazard, polygon: [[177, 36], [172, 38], [164, 36], [158, 31], [155, 24], [163, 23], [170, 24], [177, 30]]}
    - {kind: road, width: 7, path: [[106, 0], [112, 30], [110, 66]]}
    - {kind: road, width: 7, path: [[0, 156], [50, 119], [93, 96]]}
    - {kind: road, width: 7, path: [[220, 144], [168, 121], [127, 96]]}
    - kind: road
      width: 7
      path: [[130, 86], [129, 93], [125, 99], [120, 103], [113, 106], [107, 106], [100, 103], [95, 99], [91, 93],
             [90, 86], [91, 79], [95, 73], [100, 69], [107, 66], [113, 66], [120, 69], [125, 73], [129, 79], [130, 86],
             [129, 93]]
    - kind: water
      name: spring
      polygon: [[120, 152], [118, 159], [107, 160], [99, 158], [96, 150], [98, 146], [109, 145], [117, 147]]
    - {kind: building, name: well, circle: {at: [110, 86], radius: 2.5}}
    - {kind: rubble, polygon: [[58.6, 47.1], [68.9, 41.1], [73.4, 48.9], [63.1, 54.9]]}
    - {kind: rubble, polygon: [[81.8, 137.2], [91.6, 138.9], [90.2, 146.8], [80.4, 145.1]]}
    - {kind: building, name: caravanserai, polygon: [[149.6, 37.7], [163.4, 45.7], [158.4, 54.3], [144.6, 46.3]]}
    - {kind: building, name: shrine, polygon: [[52.5, 56.5], [59.5, 52.5], [63.5, 59.5], [56.5, 63.5]]}
    - {kind: building, name: pump house, polygon: [[105, 132.5], [115, 132.5], [115, 139.5], [105, 139.5]]}
    - {kind: rock, polygon: [[43, 22], [34, 33], [22, 40], [9, 34], [6, 24], [7, 10], [21, 8], [35, 12]]}
    - {kind: rock, polygon: [[216, 18], [211, 26], [200, 30], [190, 28], [185, 17], [188, 10], [199, 5], [210, 6]]}
    - {kind: rock, polygon: [[66, 160], [63, 165], [57, 167], [50, 164], [47, 160], [49, 155], [57, 154], [64, 155]]}
    - kind: rock
      polygon: [[185, 159], [185, 165], [176, 167], [170, 165], [166, 159], [168, 155], [177, 153], [184, 155]]
  zones:
    well: {circle: {at: [110, 86], radius: 18}}

sides:
  nomads:
    control: human
    objectives: &well [{hold: well, rounds: 2}]
    units:
      dune:
        vehicle: armoured-car
        at: [45, 123]
        heading: 60
        speed: 3D
        crew:
          amira: &chauffeur {station: pilot, reflexes: 3D, piloting: 4D}
          idris: &gunner {station: gunner, gunnery: 5D, will: 3D}
      gazelle:
        vehicle: buggy
        at: [52, 136]
        heading: 55
        speed: 3D
        crew:
          tala: &driver {station: pilot, reflexes: 3D, piloting: 4D, gunnery: 4D, will: 3D}
  salters:
    control: rookie
    objectives: *well
    units:
      mammoth: {vehicle: gun-truck, at: [111, 12], heading: 180, speed: 3D, crew: {boris: *chauffeur, anouk: *gunner}}
      flea: {vehicle: buggy, at: [96, 12], heading: 175, speed: 3D, crew: {pim: *driver}}
  scrappers:
    control: rookie
    objectives: *well
    units:
      organ: {vehicle: rocket-truck, at: [175, 124], heading: 300, speed: 3D, crew: {gil: *chauffeur, suzon: *gunner}}
      rust: {vehicle: buggy, at: [182, 110], heading: 295, speed: 3D, crew: {nino: *driver}}
