# Never change this file: it stands for the scenarios that players already have.
format: 1
title: Two bridges
ruleset: throttle
briefing: "Get the lorry over the river and out to the east. Something is lying in wait on the far bank, and a vehicle that runs out of integrity on a bridge adds 2 to its roll. Send the escort ahead, keep your speed up, and lay smoke."
rounds: 14
danger: {everywhere: 0, zones: {stone bridge: 2, trestle: 2}}

map:
  medium: ground
  size: [280, 160]
  terrain:
    - {kind: rough, polygon: [[58, 66], [78, 60], [98, 68], [100, 86], [82, 96], [60, 88]]}
    - {kind: dense, polygon: [[106, 8], [120, 4], [128, 14], [126, 28], [113, 30], [104, 21]]}
    - {kind: cover, polygon: [[172, 18], [190, 12], [206, 18], [206, 30], [190, 35], [174, 31]]}
    - {kind: shore, name: river, polygon: [[130, -2], [146, -2], [149, 18], [147, 38], [132, 38], [133, 18]]}
    - {kind: shore, name: river, polygon: [[132, 58], [147, 58], [146, 72], [150, 86], [151, 100], [136, 100], [134, 86], [130, 72]]}
    - {kind: shore, name: river, polygon: [[136, 120], [151, 120], [148, 140], [150, 162], [133, 162], [132, 140]]}
    - {kind: road, path: [[0, 62], [40, 52], [90, 48], [180, 48], [220, 60], [250, 76], [280, 80]], width: 12}
    - {kind: object, name: parapet, armour: 2, path: [[129, 39], [150, 39]], width: 1}
    - {kind: object, name: parapet-2, armour: 2, path: [[129, 57], [150, 57]], width: 1}
    - {kind: object, name: parapet-3, armour: 2, path: [[133, 101], [154, 101]], width: 1}
    - {kind: object, name: parapet-4, armour: 2, path: [[133, 119], [154, 119]], width: 1}
    - {kind: building, name: mill, armour: 5, polygon: [[156, 64], [169, 64], [169, 75], [156, 75]]}
    - {kind: building, name: granary, armour: 5, polygon: [[196, 72], [210, 74], [208.4, 86], [194.4, 84]]}
    - {kind: building, name: toll house, armour: 5, polygon: [[114, 60], [123, 60], [123, 68], [114, 68]]}
    - {kind: building, name: barn, armour: 5, polygon: [[228, 34], [243, 39], [240, 48], [225, 43]]}
    - {kind: rock, polygon: [[4, 130], [16, 120], [34, 124], [40, 140], [28, 153], [9, 150]]}
  zones:
    stone bridge: {path: [[130, 48], [149, 48]], width: 20}
    trestle: {path: [[134, 110], [153, 110]], width: 20}

vehicles:
  supply-lorry:
    footprint: [7, 3]
    medium: ground
    role: "What the others escort: one light gun astern, and plenty of smoke and spares."
    points: 65
    base_speed: 11
    integrity: 24
    weapons: {tail gun: {damage: 2D10, mount: fixed, arc: 180, bearing: 180, range: medium, fired_by: gunner}}
    actions: {boost: {uses: 1, steps: 2}, smoke: {uses: 3, radius: 10, rounds: 2}, repair: {uses: 3, dice: 1D10+3}}
    sprite: supply-lorry
  battle-tank:
    footprint: [7.5, 4]
    medium: ground
    role: "Thick armour and a big gun that points any way, but it hates corners."
    points: 135
    base_speed: 10
    handling: -1
    integrity: 24
    armour: 5
    weapons:
      cannon: {damage: 3D10, mount: turret, arc: 360, bearing: 0, range: long, fired_by: gunner}
      machine gun: {damage: 2D10, mount: fixed, arc: 90, bearing: 0, range: short, fired_by: pilot}
    actions: {ram: {extra: 0}, smoke: {uses: 2, radius: 10, rounds: 2}, brace: {armour: 3}}
    sprite: battle-tank
  half-track:
    footprint: [6.5, 3]
    medium: ground
    role: "The brawler: two guns at close quarters, and a plough for ramming."
    points: 100
    base_speed: 13
    handling: 1
    integrity: 22
    armour: 4
    weapons:
      autocannon: {damage: 2D10+2, mount: turret, arc: 270, bearing: 0, range: medium, fired_by: gunner}
      machine gun: {damage: 2D10, mount: fixed, arc: 90, bearing: 0, range: short, fired_by: pilot}
    actions: {ram: {extra: 6}, boost: {uses: 1, steps: 2}, repair: {uses: 2, dice: 1D10}}
    sprite: half-track
  tank-hunter:
    footprint: [7, 3.5]
    medium: ground
    role: "The heaviest gun of all, which fires only where the hull points."
    points: 115
    base_speed: 11
    armour: 4
    weapons: {long gun: {damage: 3D10+4, mount: fixed, arc: 40, bearing: 0, range: long, fired_by: gunner}}
    actions: {ram: {extra: 0}, smoke: {uses: 2, radius: 10, rounds: 2}, brace: {armour: 4}}
    sprite: tank-hunter
  spider-walker:
    footprint: [5, 5]
    medium: ground
    role: "Slow, but it turns well, digs in and mends itself."
    points: 110
    base_speed: 8
    handling: 2
    integrity: 22
    armour: 4
    weapons: {cannon: {damage: 2D10+3, mount: turret, arc: 360, bearing: 0, range: long, fired_by: gunner}}
    actions: {ram: {extra: 0}, brace: {armour: 3}, repair: {uses: 3, dice: 1D10}}
    sprite: spider-walker

sides:
  convoy:
    control: rookie
    objectives: [{escape: east, unit: [dray], count: 1}]
    units:
      dray:
        vehicle: supply-lorry
        at: [80.64, 50.84]
        heading: 78
        speed: 4
        crew:
          pilot: {station: pilot, weapons: [], reflexes: 3, piloting: 3, gunnery: 3, athletics: 3}
          gunner: {station: gunner, weapons: [tail gun], reflexes: 3, piloting: 3, gunnery: 3, athletics: 3}
      mastiff:
        vehicle: battle-tank
        at: [129.81, 51.96]
        heading: 78
        speed: 4
        crew:
          pilot: {station: pilot, weapons: [machine gun], reflexes: 3, piloting: 3, gunnery: 3, athletics: 3}
          gunner: {station: gunner, weapons: [cannon], reflexes: 3, piloting: 3, gunnery: 3, athletics: 3}
      terrier:
        vehicle: half-track
        at: [83.4, 91.54]
        heading: 82
        speed: 1
        crew:
          pilot: {station: pilot, weapons: [machine gun], reflexes: 3, piloting: 3, gunnery: 3, athletics: 3}
          gunner: {station: gunner, weapons: [autocannon], reflexes: 3, piloting: 3, gunnery: 3, athletics: 3}
  wardens:
    control: rookie
    objectives: [{destroy: [dray], count: 1}]
    units:
      pike:
        vehicle: tank-hunter
        at: [191.68, 62.25]
        heading: 276
        speed: 3
        crew:
          pilot: {station: pilot, weapons: [], reflexes: 3, piloting: 3, gunnery: 3, athletics: 3}
          gunner: {station: gunner, weapons: [long gun], reflexes: 3, piloting: 3, gunnery: 3, athletics: 3}
      crayfish:
        vehicle: spider-walker
        at: [222.11, 59.46]
        heading: 273
        speed: 4
        crew:
          pilot: {station: pilot, weapons: [], reflexes: 3, piloting: 3, gunnery: 3, athletics: 3}
          gunner: {station: gunner, weapons: [cannon], reflexes: 3, piloting: 3, gunnery: 3, athletics: 3}
