# Never change this file: it stands for the scenarios that players already have.
format: 1
title: Night crossing
ruleset: chase
briefing: "The envoy's limousine must reach the frontier, with one rider to keep the drones off it. The road forks at the harbour, and there is word of a roadblock. If your sensors find it, go round it or slow down."
rounds: 39
quarry: [envoy]

route:
  stretches:
    - {name: Embassy Hill, path: [[20, 70], [250, 60], [420, 110], [560, 80]], traffic: normal, visibility: poor, weather: dry, oncoming: false, obstacles: null}
    - {name: Causeway, path: [[830, 55], [830, 340], [600, 320], [530, 325]], traffic: light, visibility: clear, weather: rain, oncoming: false, obstacles: null}
    - {name: River Road, path: [[400, 315], [260, 290]], traffic: normal, visibility: clear, weather: rain, oncoming: false, obstacles: null}
    - {name: Frontier Pass, path: [[90, 310], [100, 470], [330, 480]], traffic: light, visibility: bad, weather: dry, oncoming: false, obstacles: null}
  laps: 1

map:
  medium: ground
  size: [940, 560]
  terrain:
    - {kind: rough, polygon: [[332, 197], [316, 220], [258, 226], [164, 235], [119, 223], [110, 196], [108, 173], [197, 163], [256, 164], [318, 175]]}
    - {kind: cover, polygon: [[231, 26], [229, 34], [218, 41], [202, 38], [201, 32], [210, 22], [221, 19]]}
    - {kind: dense, polygon: [[183, 33], [174, 38], [161, 40], [150, 35], [149, 29], [160, 28], [179, 28]]}
    - {kind: shore, polygon: [[699, 129], [735, 147], [741, 195], [750, 232], [714, 264], [670, 277], [642, 255], [637, 215], [634, 166], [665, 133]]}
    - {kind: rock, polygon: [[362, 389], [339, 405], [295, 416], [237, 419], [173, 407], [152, 383], [178, 359], [241, 356], [310, 349], [353, 367]]}
    - {kind: building, polygon: [[52, 51], [24, 52], [23, 36], [51, 35]]}
    - {kind: object, polygon: [[532, 343], [544, 343], [544, 347], [532, 347]]}

vehicles:
  limousine:
    footprint: [7.5, 2.3]
    medium: ground
    role: "Clumsy but well protected, with sensors, an autopilot and a bodyguard."
    points: 102
    armour: 8
    resistance: 3
    mobility: -1
    top_speed: fast
    autopilot: 6
    equipment: [improved-sensors, night-vision]
    perks: [stable]
    crew:
      driver:
        agility: 4
        logic: 3
        piloting: 4
        gunnery: 3
        electronic_warfare: 0
        jacked_in: false
        armour: 9
        health: 12
        exposed: false
        personal_weapons: {}
      bodyguard:
        agility: 4
        logic: 3
        piloting: 4
        gunnery: 3
        electronic_warfare: 0
        jacked_in: false
        armour: 6
        health: 12
        exposed: false
        personal_weapons: {}
    sprite: limousine
  street-bike:
    footprint: [2.4, 1]
    medium: ground
    role: "Slips through dense traffic and is hard to hit, but any collision hurts."
    points: 80
    armour: 3
    resistance: 1
    mobility: 2
    top_speed: fast
    cabin: open
    perks: [nimble]
    crew:
      rider:
        agility: 4
        logic: 3
        piloting: 4
        gunnery: 3
        electronic_warfare: 0
        jacked_in: false
        armour: 6
        health: 12
        exposed: false
        personal_weapons: {}
    sprite: street-bike
  hunter-drone:
    footprint: [3, 1.8]
    medium: ground
    role: "Its autopilot shoots and drives at once, and sees in the dark. It is frail."
    points: 93
    armour: 3
    resistance: 1
    mobility: 1
    top_speed: fast
    autopilot: 7
    weapons: {gun: {damage: 6, range: medium, mount: fixed, bearing: 0}}
    equipment: [improved-sensors, night-vision]
    sprite: hunter-drone
  patrol-cruiser:
    footprint: [5.2, 2.2]
    medium: ground
    role: "The all-round pursuer, with a bar to ram with and a light gun ahead."
    points: 108
    mobility: 1
    top_speed: fast
    weapons: {gun: {damage: 5, range: medium, mount: fixed, bearing: 0}}
    equipment: [ram-bar, sensors]
    perks: [stable]
    crew:
      driver:
        agility: 4
        logic: 3
        piloting: 4
        gunnery: 3
        electronic_warfare: 0
        jacked_in: false
        armour: 6
        health: 12
        exposed: false
        personal_weapons: {}
    sprite: patrol-cruiser

sides:
  embassy:
    control: rookie
    units:
      envoy:
        vehicle: limousine
        along: 240
        lane: middle
        speed: medium
        crew:
          driver:
            agility: 4
            logic: 3
            piloting: 5
            gunnery: 5
            electronic_warfare: 0
            jacked_in: false
            armour: 9
            health: 12
            exposed: false
            personal_weapons: {}
          bodyguard:
            agility: 4
            logic: 3
            piloting: 2
            gunnery: 3
            electronic_warfare: 0
            jacked_in: false
            armour: 6
            health: 12
            exposed: false
            personal_weapons: {carbine: {damage: 6, range: medium, skill: 5}}
        damage: 4
      swift:
        vehicle: street-bike
        along: 228
        lane: right
        speed: medium
        crew:
          rider:
            agility: 4
            logic: 3
            piloting: 4
            gunnery: 3
            electronic_warfare: 0
            jacked_in: false
            armour: 6
            health: 12
            exposed: false
            personal_weapons: {pistol: {damage: 5, range: medium, skill: 4}, chain: {damage: 7, range: melee, skill: 4}}
  agency:
    control: rookie
    units:
      shrike: {vehicle: hunter-drone, along: 230, lane: left, speed: fast, crew: {}}
      kite: {vehicle: hunter-drone, along: 190, lane: right, speed: fast, crew: {}}
      mastiff:
        vehicle: patrol-cruiser
        along: 170
        lane: middle
        speed: fast
        crew:
          driver:
            agility: 4
            logic: 3
            piloting: 5
            gunnery: 5
            electronic_warfare: 0
            jacked_in: false
            armour: 6
            health: 12
            exposed: false
            personal_weapons: {}
        reserve: true

triggers:
  - {when: {round: 3}, do: [{message: A patrol car pulls out of a side street.}, {arrive: [mastiff]}]}
