# The stock designs. Any salvo scenario can name them. Lengths are kilometres, and footprints are larger than life.
format: 1
kind: catalogue
ruleset: salvo

vehicles:
  picket:
    role: "The scout: quick and hard to hit, with one light turret."
    medium: space
    points: 75
    footprint: [7, 4.5]
    manoeuvrability: 20
    thrust: 20
    turn_rate: 120
    hull: 45
    armour: 8
    weapons:
      laser: single-laser
  beam-cutter:
    role: "The duellist: it hits hard where its bow points, and cannot dodge while it does."
    medium: space
    points: 100
    footprint: [9, 4.5]
    manoeuvrability: 30
    thrust: 15
    turn_rate: 60
    hull: 80
    armour: 14
    weapons:
      beam: particle-beam
  torpedo-boat:
    role: "The striker: its torpedoes force an enemy to dodge, or to turn its turrets on them."
    medium: space
    points: 95
    footprint: [9, 5]
    manoeuvrability: 15
    thrust: 15
    turn_rate: 90
    hull: 50
    armour: 10
    weapons:
      torpedo: {kind: torpedo, count: 3}
      laser: double-laser
  frigate:
    role: "The ship of the line: two turrets, and armour that a laser must hit twice running."
    medium: space
    points: 170
    footprint: [13, 6]
    manoeuvrability: 5
    thrust: 10
    turn_rate: 45
    hull: 80
    armour: 16
    weapons:
      bow-laser: {kind: double-laser, arc: 270}
      stern-laser: {kind: double-laser, bearing: 180, arc: 270}
  ram-ship:
    role: "The brawler: a huge drive behind a prow that halves its own share of a ram."
    medium: space
    points: 105
    footprint: [10, 5]
    manoeuvrability: 20
    thrust: 22
    turn_rate: 60
    hull: 80
    armour: 15
    prow: true
  ore-freighter:
    role: "The prize: big and slow, with a deep hull and one heavy turret."
    medium: space
    points: 120
    footprint: [14, 7]
    manoeuvrability: 0
    thrust: 6
    turn_rate: 30
    hull: 120
    armour: 8
    weapons:
      laser: quadruple-laser
