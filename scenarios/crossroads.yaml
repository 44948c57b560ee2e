# The street fight: passengers, people on foot, grenades, and buildings and barricades that can be shot away.
format: 1
title: Desert crossroads
ruleset: dicecode
briefing: >-
  Raiders have barricaded the crossroads, and their cars are coming to blow up both of the town's fuel tanks. The patrol
  must clear the crossroads and hold it for four rounds before they do. Shoot their cover away or lob a grenade over it,
  then set the mule's passengers down to hold the ground while the cars guard the tanks.
rounds: 16

map:
  size: [220, 140]
  terrain:
    - {kind: rough, polygon: [[58, 25], [55, 34], [40, 38], [31, 39], [22, 32], [26, 23], [38, 18], [50, 18]]}
    - kind: rough
      polygon: [[190, 120], [185, 127], [169, 129], [157, 121], [152, 111], [162, 105], [174, 104], [187, 111]]
    - {kind: cover, polygon: [[59, 108], [60, 114], [46, 118], [36, 116], [32, 113], [35, 107], [44, 102], [57, 102]]}
    - {kind: dense, polygon: [[184, 30], [180, 33], [172, 34], [165, 28], [164, 22], [170, 18], [177, 20], [184, 24]]}
    - kind: water
      name: pond
      polygon: [[167, 17], [164, 22], [157, 21], [150, 19], [148, 15], [153, 11], [158, 10], [165, 12]]
    - {kind: road, width: 10, path: [[0, 86], [40, 80], [80, 75], [110, 70], [150, 67], [185, 60], [220, 54]]}
    - {kind: road, width: 8, path: [[96, 0], [103, 32], [110, 70], [116, 106], [126, 140]]}
    - {kind: road, width: 5, path: [[50, 79], [66, 100], [84, 112], [116, 110], [146, 104], [164, 86], [170, 63]]}
    - {kind: rubble, polygon: [[122.9, 50.7], [133.8, 49.4], [135.1, 59.3], [124.2, 60.6]]}
    - {kind: building, name: depot, polygon: [[66.3, 26.3], [88, 22.8], [89.7, 33.7], [68, 37.2]]}
    - {kind: building, name: north tank, armour: 5, circle: {at: [76, 43], radius: 3.5}}
    - {kind: building, name: south tank, armour: 5, circle: {at: [84, 95], radius: 3.5}}
    - {kind: building, name: gatehouse, polygon: [[84.4, 51.3], [94.2, 49.8], [95.6, 58.7], [85.8, 60.2]]}
    - {kind: building, name: diner, polygon: [[129.6, 82.3], [143.5, 80.8], [144.4, 89.7], [130.5, 91.2]]}
    - {kind: building, name: shed, polygon: [[91.8, 87.1], [98.8, 86], [100.2, 94.9], [93.2, 96]]}
    - {kind: building, name: motel, polygon: [[119.4, 32.4], [143.1, 28.7], [144.6, 37.6], [120.9, 41.3]]}
    - {kind: building, name: garage, polygon: [[143.8, 44.9], [154.7, 43.2], [156.2, 53.1], [145.3, 54.8]]}
    - {kind: building, polygon: [[57.9, 55.3], [68.8, 53.8], [70.1, 62.7], [59.2, 64.2]]}
    - {kind: building, polygon: [[93.3, 123.3], [105, 120.8], [106.7, 128.7], [95, 131.2]]}
    - {kind: building, polygon: [[136.2, 118.6], [146, 116.6], [147.8, 125.4], [138, 127.4]]}
    - {kind: building, polygon: [[114.6, 10], [123.5, 8.2], [125.4, 18], [116.5, 19.8]]}
    - {kind: building, polygon: [[182.5, 37.4], [192.3, 35.7], [193.5, 42.6], [183.7, 44.3]]}
    - {kind: building, polygon: [[63.1, 121.7], [71.6, 124.8], [68.9, 132.3], [60.4, 129.2]]}
    - {kind: building, polygon: [[137.8, 21.3], [145.7, 20.1], [146.2, 22.7], [138.3, 23.9]]}
    - {kind: wall, path: [[64, 44], [61, 24], [68, 19]]}
    - {kind: object, name: barricade, width: 1.5, path: [[101, 66], [103, 78]]}
    - {kind: building, name: kiosk, polygon: [[117.1, 54.4], [122.1, 53.7], [122.9, 59.6], [117.9, 60.3]]}
    - {kind: object, name: sandbags, width: 1.5, path: [[100, 84.5], [106, 83.7]]}
    - {kind: object, name: drums, circle: {at: [147, 85], radius: 1.5}}
    - {kind: object, name: crates, polygon: [[90.7, 24.3], [94.7, 23.7], [95.3, 27.7], [91.3, 28.3]]}
    - {kind: rock, polygon: [[23, 15], [21, 21], [13, 25], [2, 23], [-2, 15], [4, 4], [13, 2], [21, 7]]}
    - kind: rock
      polygon: [[219, 124], [216, 132], [206, 137], [197, 133], [195, 122], [196, 117], [204, 112], [213, 116]]
    - {kind: rock, polygon: [[216, 12], [212, 18], [204, 20], [198, 18], [193, 11], [198, 6], [204, 4], [212, 6]]}
    - {kind: rock, polygon: [[25, 126], [22, 131], [17, 134], [11, 132], [8, 127], [10, 121], [16, 118], [21, 120]]}
  zones:
    crossroads: {polygon: [[89.8, 56.2], [133.4, 50.1], [138.2, 83.8], [94.6, 89.9]]}

sides:
  patrol:
    control: human
    objectives: [{hold: crossroads, rounds: 4}]
    units:
      lancer:
        vehicle: armoured-car
        at: [44, 72]
        heading: 86
        speed: 3D
        crew:
          inès: &chauffeur {station: pilot, reflexes: 3D, piloting: 4D+2}
          bako: &gunner {station: gunner, gunnery: 4D, will: 3D}
      mule:
        vehicle: troop-carrier
        at: [32, 83]
        heading: 83
        speed: 3D
        crew:
          théo: *chauffeur
          nour: *gunner
          jade: {like: grenadier, station: passenger}
          omar: {like: rocketeer, station: passenger}
      fennec:
        vehicle: buggy
        at: [50, 94]
        heading: 100
        speed: 3D
        crew:
          lou: {station: pilot, reflexes: 3D, piloting: 4D, gunnery: 4D, will: 3D}
  raiders:
    control: rookie
    objectives: [{destroy: [north tank, south tank]}]
    units:
      jackal:
        vehicle: gun-car
        at: [190, 58]
        heading: 260
        speed: 3D
        crew:
          sacha: &driver {station: pilot, reflexes: 3D, piloting: 4D+1, gunnery: 4D+1, will: 3D}
      ox: {vehicle: rammer, at: [188, 74], heading: 268, speed: 3D, crew: {bruno: *driver}}
      wasp: {vehicle: buggy, at: [190, 92], heading: 270, speed: 3D, crew: {mina: *driver}}
      crow: {person: {like: rifleman, dodge: 5D}, at: [106, 69], heading: 265}
      rook: {person: {like: rocketeer, dodge: 4D+2}, at: [103, 88], heading: 300, hidden: true}
      magpie: {person: {like: grenadier, dodge: 5D}, at: [126, 57], heading: 250}
