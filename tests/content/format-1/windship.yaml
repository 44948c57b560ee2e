# Never change this file: it stands for the scenarios that players already have.
format: 1
title: Crystal squall
ruleset: windship
briefing: "Three raiding skiffs have the wind of your frigate and her tender, and they throw fire. Burn crystals to fight your way upwind, and keep hands ready for the buckets. The glass is falling, so heed your lookout."
rounds: 19
wind: 90
gusts: 0
light: day
weather: clear

changes:
  - {round: 4, wind: 45, gusts: 0, light: day, weather: rain}
  - {round: 8, wind: 0, gusts: 55, light: day, weather: clear}

map:
  medium: air
  size: [450, 300]
  terrain:
    - {kind: rough, polygon: [[260, 42], [260, 59], [232, 70], [196, 71], [168, 63], [140, 51], [140, 33], [164, 19], [196, 12], [229, 17], [249, 28]]}
    - {kind: dense, polygon: [[446, 59], [433, 71], [407, 73], [382, 59], [358, 48], [350, 31], [354, 17], [375, 14], [397, 16], [421, 25], [434, 41]]}
    - {kind: hazard, polygon: [[457, 22], [450, 35], [430, 38], [408, 40], [400, 28], [395, 16], [412, 8], [431, 3], [445, 12]]}
    - {kind: cover, polygon: [[159, 254], [156, 268], [129, 273], [100, 265], [69, 258], [57, 243], [69, 232], [75, 218], [107, 222], [134, 228], [154, 240]]}
    - {kind: smoke, polygon: [[99, 52], [86, 62], [67, 68], [44, 68], [35, 57], [27, 45], [44, 35], [67, 37], [90, 40]]}
    - {kind: rock, name: the Fang, polygon: [[218, 36], [213, 46], [200, 54], [183, 50], [173, 41], [171, 30], [182, 21], [199, 20], [214, 25]]}
    - {kind: rock, polygon: [[249, 26], [244, 33], [233, 37], [225, 30], [224, 22], [233, 17], [244, 18]]}
    - {kind: rock, name: the Old Man, polygon: [[306, 268], [299, 278], [286, 281], [269, 283], [262, 273], [261, 263], [270, 255], [286, 252], [303, 256]]}
    - {kind: building, name: mooring mast, circle: {at: [34, 262], radius: 7}}

vehicles:
  sky-frigate:
    footprint: [30, 9]
    medium: air
    role: "A warship of the air, with crystals enough to fight straight into the wind."
    points: 200
    hull: 130
    protection: 4
    paces: {slow: 18, cruise: 34, top: 52}
    large: true
    crew: 10
    hands: 20
    skills: {pilot: 9, gunner: 5, captain: 8, mate: 5, lookout: 2, carpenter: 8, engineer: 15, athletics: 10, melee: 5}
    generator: true
    crystals: 8
    gangplanks: true
    price: 16000
    weapons:
      ballista: {damage: 14, mount: sides, count: 4, hands: 2, fire: 0}
      bow-chaser: {damage: 12, mount: bow, count: 1, hands: 2, fire: 0}
    sprite: sky-frigate
  sky-skiff:
    footprint: [14, 5]
    medium: air
    role: "Quick and frail. It can loop, and its fire pots keep a big crew busy."
    points: 100
    hull: 60
    paces: {slow: 22, cruise: 44, top: 66}
    crew: 4
    hands: 10
    skills: {pilot: 12, gunner: 5, captain: 8, mate: 5, lookout: 2, carpenter: 8, engineer: 15, athletics: 10, melee: 5}
    generator: true
    crystals: 5
    stabiliser: true
    price: 6000
    weapons:
      ballista: {damage: 14, mount: sides, count: 1, hands: 2, fire: 0}
      fire-pot: {damage: 12, mount: sides, count: 1, hands: 2, fire: 3}
    sprite: sky-skiff

sides:
  wardens:
    control: rookie
    units:
      albatross:
        vehicle: sky-frigate
        at: [136.79, 128.43]
        heading: 60
        pace: cruise
        hands: 20
        officers: [captain, mate, bosun]
      wren: {vehicle: sky-skiff, at: [115.13, 156.41], heading: 13, pace: cruise, hands: 10, officers: [], damage: 13}
  reavers:
    control: rookie
    units:
      kite: {vehicle: sky-skiff, at: [258.14, 112.18], heading: 305, pace: cruise, hands: 10, officers: [], damage: 4}
      merlin: {vehicle: sky-skiff, at: [319, 155], heading: 270, pace: cruise, hands: 10, officers: []}
      harrier: {vehicle: sky-skiff, at: [321.67, 192.36], heading: 280, pace: cruise, hands: 10, officers: []}
