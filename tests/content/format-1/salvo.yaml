# Never change this file: it stands for the scenarios that players already have.
format: 1
title: First salvo
ruleset: salvo
briefing: "Two claim jumpers are coming for your rock, and nobody waits for a turn: both sides plot in secret, then everything moves and fires at once. Keep the cutter’s bow on the ring where its target can end, and dodge when a torpedo is due. Speed carries over from round to round, so brake before the edge."
rounds: 24

map:
  medium: space
  size: [300, 200]
  terrain:
    - {kind: smoke, polygon: [[99, 21], [91, 38], [60, 50], [32, 53], [21, 44], [28, 29], [60, 15], [83, 17]]}
    - {kind: cover, polygon: [[141, 165], [139, 177], [103, 167], [82, 158], [78, 143], [93, 137], [121, 145], [142, 153]]}
    - {kind: rock, name: the claim, polygon: [[165, 100], [160, 110], [151, 112], [139, 107], [137, 101], [141, 91], [152, 86], [161, 89]]}
    - {kind: rock, polygon: [[129, 46], [127, 50], [119, 53], [115, 49], [115, 42], [120, 40], [126, 39]]}

vehicles:
  beam-cutter:
    footprint: [9, 4.5]
    medium: space
    role: "The duellist: it hits hard where its bow points, and cannot dodge while it does."
    points: 100
    manoeuvrability: 30
    hull: 80
    armour: 14
    weapons: {beam: {kind: particle-beam, bearing: 0}}
    sprite: beam-cutter
  torpedo-boat:
    footprint: [9, 5]
    medium: space
    role: "The striker: its torpedoes force an enemy to dodge, or to turn its turrets on them."
    points: 95
    manoeuvrability: 15
    turn_rate: 90
    hull: 50
    weapons: {torpedo: {kind: torpedo, bearing: 0, count: 3}, laser: {kind: double-laser, bearing: 0}}
    sprite: torpedo-boat

sides:
  prospectors:
    control: rookie
    units:
      lancet:
        vehicle: beam-cutter
        at: [77.5, 72.1]
        heading: 93
        speed: 25.94
        course: 60.17
        piloting: 40
        gunners: {}
        damage: 17
      sling:
        vehicle: torpedo-boat
        at: [79.9, 120]
        heading: 88
        speed: 29.9
        course: 90
        piloting: 40
        gunners: {laser: 40}
        damage: 10
  jumpers:
    control: rookie
    units:
      awl:
        vehicle: beam-cutter
        at: [222.6, 127.9]
        heading: 273
        speed: 25.85
        course: 240.06
        piloting: 40
        gunners: {}
      burr:
        vehicle: torpedo-boat
        at: [220.1, 80]
        heading: 268
        speed: 29.9
        course: 270
        piloting: 40
        gunners: {laser: 40}
        damage: 14
