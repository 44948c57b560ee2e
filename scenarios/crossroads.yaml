# Three against three round a fuel depot. The two sides have different strengths.
format: 1
title: Desert crossroads
ruleset: dicecode
briefing: >-
  A patrol holds the last fuel depot before the salt flats, and raiders want it. The patrol has turrets, though
  its truck cannot fire over its own cab. The raiders are faster, and one of them carries a spur.

map:
  size: [220, 140]
  terrain:
    - {kind: rough, polygon: [[38, 14], [62, 8], [80, 16], [78, 34], [58, 42], [40, 34]]}
    - {kind: rough, polygon: [[142, 104], [166, 98], [180, 110], [172, 128], [148, 126]]}
    - {kind: cover, polygon: [[52, 96], [72, 92], [84, 100], [80, 114], [58, 114]]}
    - {kind: dense, circle: {at: [166, 36], radius: 9}}
    - {kind: road, path: [[0, 86], [40, 80], [80, 75], [110, 70], [150, 67], [185, 60], [220, 54]], width: 9}
    - {kind: road, path: [[96, 0], [103, 32], [110, 70], [116, 106], [126, 140]], width: 7}
    - {kind: building, name: depot, polygon: [[124, 41], [146, 38], [147.6, 49.7], [125.6, 52.7]]}
    - {kind: building, name: fuel tank, circle: {at: [153, 45], radius: 3}}
    - {kind: building, name: gatehouse, polygon: [[86, 48], [95, 46.4], [96.4, 54.3], [87.4, 55.9]]}
    - {kind: building, name: diner, polygon: [[128, 92], [140, 90], [141.4, 98.4], [129.4, 100.4]]}
    - {kind: building, name: shed, polygon: [[97, 96], [103, 95], [104.5, 104], [98.5, 105]]}
    - {kind: wall, path: [[126, 84], [144, 82]]}
    - {kind: rock, polygon: [[4, 8], [16, 3], [27, 9], [26, 22], [15, 28], [5, 22]]}
    - {kind: rock, polygon: [[192, 112], [204, 106], [215, 114], [214, 130], [200, 135], [190, 126]]}
    - {kind: rock, polygon: [[188, 8], [199, 4], [208, 11], [204, 22], [192, 22]]}
    - {kind: rock, polygon: [[20, 118], [28, 114], [35, 120], [31, 129], [22, 128]]}

sides:
  patrol:
    control: human
    units:
      lancer:
        vehicle: armoured-car
        at: [46, 62]
        heading: 90
        speed: 3D
        crew:
          inès: &chauffeur {station: pilot, reflexes: 3D, piloting: 4D}
          bako: &gunner {station: gunner, gunnery: 4D, will: 3D}
      mule:
        vehicle: gun-truck
        at: [42, 80]
        heading: 83
        speed: 3D
        crew: {théo: *chauffeur, nour: *gunner}
      fennec:
        vehicle: buggy
        at: [42, 98]
        heading: 75
        speed: 3D
        crew:
          lou: &driver {station: pilot, reflexes: 3D, piloting: 4D, gunnery: 4D, will: 3D}
  raiders:
    control: rookie
    units:
      jackal: {vehicle: gun-car, at: [184, 60], heading: 260, speed: 3D, crew: {sacha: *driver}}
      ox: {vehicle: rammer, at: [182, 76], heading: 268, speed: 3D, crew: {bruno: *driver}}
      wasp: {vehicle: buggy, at: [190, 90], heading: 280, speed: 3D, crew: {mina: *driver}}
