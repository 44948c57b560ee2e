# The stock designs. Any throttle scenario can name them. The first weapon of each is its main gun.
format: 1
kind: catalogue
ruleset: throttle

vehicles:
  scout-car:
    role: "Fast and nimble: it lives by keeping its speed up, and by its smoke."
    medium: ground
    points: 75
    footprint: [5, 2.5]
    base_speed: 16
    handling: 2
    integrity: 20
    armour: 3
    weapons:
      autocannon: {mount: turret, damage: 2d10+2, range: medium}
    actions: [ram, boost, smoke]
  half-track:
    role: "The brawler: two guns at close quarters, and a plough for ramming."
    medium: ground
    points: 100
    footprint: [6.5, 3]
    base_speed: 13
    handling: 1
    integrity: 22
    armour: 4
    weapons:
      autocannon: {mount: turret, arc: 270, damage: 2d10+2, range: medium}
      machine gun: {damage: 2d10, range: short, fired_by: pilot}
    actions: [{ram: {extra: 6}}, boost, repair]
  battle-tank:
    role: "Thick armour and a big gun that points any way, but it hates corners."
    medium: ground
    points: 135
    footprint: [7.5, 4]
    base_speed: 10
    handling: -1
    integrity: 24
    armour: 5
    weapons:
      cannon: {mount: turret, damage: 3d10}
      machine gun: {damage: 2d10, range: short, fired_by: pilot}
    actions: [ram, smoke, brace]
  tank-hunter:
    role: "The heaviest gun of all, which fires only where the hull points."
    medium: ground
    points: 115
    footprint: [7, 3.5]
    base_speed: 11
    handling: 0
    integrity: 20
    armour: 4
    weapons:
      long gun: {arc: 40, damage: 3d10+4}
    actions: [ram, smoke, {brace: {armour: 4}}]
  spider-walker:
    role: "Slow, but it turns well, digs in and mends itself."
    medium: ground
    points: 110
    footprint: [5, 5]
    base_speed: 8
    handling: 2
    integrity: 22
    armour: 4
    weapons:
      cannon: {mount: turret, damage: 2d10+3}
    actions: [ram, brace, {repair: {uses: 3}}]
  supply-lorry:
    role: "What the others escort: one light gun astern, and plenty of smoke and spares."
    medium: ground
    points: 65
    footprint: [7, 3]
    base_speed: 11
    handling: 0
    integrity: 24
    armour: 3
    weapons:
      tail gun: {bearing: 180, arc: 180, damage: 2d10, range: medium}
    actions: [boost, {smoke: {uses: 3}}, {repair: {uses: 3, dice: 1d10+3}}]
