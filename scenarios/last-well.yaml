# The free-for-all: three sides, and a zone that punishes whoever waits for the other two to fight it out.
format: 1
title: The last well
ruleset: dicecode
briefing: >-
  Three clans have come for the only sweet water in the salt flats. The first to end two rounds alone inside the ring
  road wins, as does the last one running. One car in the ring is enough to spoil a rival's round, so stay close and
  turn on whoever is ahead.
rounds: 16

map:
  size: [220, 170]
  terrain:
    - kind: cover
      polygon: [[123, 117], [123, 120], [112, 122], [101, 120], [94, 117], [99, 114], [111, 112], [120, 114]]
    - {kind: cover, polygon: [[77, 81], [76, 75], [80, 66], [84, 62], [90, 59], [90, 66], [87, 74], [81, 80]]}
    - {kind: cover, polygon: [[144, 82], [137, 79], [134, 74], [129, 62], [131, 60], [135, 60], [141, 67], [144, 75]]}
    - {kind: rough, polygon: [[39, 94], [31, 88], [30, 76], [36, 67], [41, 62], [49, 68], [51, 79], [47, 90]]}
    - {kind: rough, polygon: [[188, 89], [179, 88], [172, 81], [172, 69], [177, 62], [185, 65], [193, 74], [192, 82]]}
    - kind: dense
      polygon: [[144, 145], [141, 151], [136, 155], [125, 153], [122, 149], [123, 144], [133, 140], [141, 142]]
    - {kind: dense, polygon: [[71, 22], [72, 28], [65, 37], [58, 38], [55, 37], [54, 30], [58, 23], [64, 22]]}
    - {kind: hazard, polygon: [[161, 24], [156, 26], [149, 26], [140, 21], [139, 16], [144, 13], [154, 14], [158, 19]]}
    - {kind: road, width: 7, path: [[106, 0], [112, 30], [110, 66]]}
    - {kind: road, width: 7, path: [[0, 156], [50, 119], [93, 96]]}
    - {kind: road, width: 7, path: [[220, 144], [168, 121], [127, 96]]}
    - kind: road
      width: 7
      path: [[130, 86], [129, 93], [125, 99], [120, 103], [113, 106], [107, 106], [100, 103], [95, 99], [91, 93],
             [90, 86], [91, 79], [95, 73], [100, 69], [107, 66], [113, 66], [120, 69], [125, 73], [129, 79], [130, 86],
             [129, 93]]
    - kind: water
      name: brine pool
      polygon: [[124, 148], [120, 156], [106, 157], [97, 152], [95, 148], [98, 141], [110, 140], [121, 143]]
    - {kind: water, name: well, circle: {at: [110, 86], radius: 3}}
    - {kind: rubble, polygon: [[71, 50.7], [77.4, 40.5], [85, 45.3], [78.6, 55.5]]}
    - {kind: rubble, polygon: [[79.8, 129.2], [89.6, 130.9], [88.2, 138.8], [78.4, 137.1]]}
    - {kind: building, name: caravanserai, polygon: [[147.6, 46.8], [156.1, 60.4], [148.4, 65.2], [139.9, 51.6]]}
    - {kind: building, name: shrine, polygon: [[66.5, 63.3], [70.7, 56.5], [77.5, 60.7], [73.3, 67.5]]}
    - {kind: building, name: pump house, polygon: [[104, 124.5], [116, 124.5], [116, 131.5], [104, 131.5]]}
    - {kind: wall, path: [[150, 42], [160, 36], [172, 54], [163, 60]]}
    - {kind: object, name: drums, circle: {at: [120, 129], radius: 1.8}}
    - {kind: building, polygon: [[57.6, 53.4], [61.3, 47.4], [66.4, 50.6], [62.7, 56.6]]}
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
          sibyl: {like: psychic, station: passenger}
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
      mammoth:
        vehicle: gun-truck
        at: [111, 12]
        heading: 180
        speed: 3D
        crew:
          boris: {station: pilot, reflexes: 3D, piloting: 4D+2}
          anouk: *gunner
      flea: {vehicle: buggy, at: [96, 12], heading: 175, speed: 3D, crew: {pim: *driver}}
  scrappers:
    control: rookie
    objectives: *well
    units:
      organ:
        vehicle: rocket-truck
        at: [175, 124]
        heading: 300
        speed: 3D
        crew:
          gil: {station: pilot, reflexes: 3D, piloting: 4D+1}
          suzon: {station: gunner, gunnery: 5D+1, will: 3D}
      rust:
        vehicle: buggy
        at: [182, 110]
        heading: 295
        speed: 3D
        crew:
          nino: {station: pilot, reflexes: 3D, piloting: 4D+1, gunnery: 4D+2, will: 3D}
