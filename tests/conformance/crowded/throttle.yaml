# Three sides at speed in a small yard, so that they collide, coast and blow up.
format: 1
ruleset: throttle
rounds: 5
danger: {everywhere: 1, zones: {yard: 2, ditch: -3}}
vehicles:
  jalopy:
    base_speed: 9
    handling: -3
    integrity: 6
    armour: 0
    weapons: {gun: {mount: turret, damage: 2d10}, pistol: {damage: 1d10, fired_by: pilot, range: short}}
    actions: [ram, boost, smoke, brace, repair]
map:
  size: [90, 70]
  terrain:
    - {kind: rough, polygon: [[0, 0], [45, 0], [45, 30], [0, 30]]}
    - {kind: hazard, circle: {at: [70, 50], radius: 9}}
    - {kind: building, name: hut, hull: 8, polygon: [[40, 8], [50, 8], [50, 16], [40, 16]]}
    - {kind: wall, path: [[28, 44], [28, 64], [44, 64]]}
    - {kind: object, circle: {at: [58, 36], radius: 1.5}}
    - {kind: water, circle: {at: [8, 60], radius: 6}}
  zones:
    yard: {polygon: [[30, 20], [60, 20], [60, 50], [30, 50]]}
    ditch: {path: [[0, 35], [30, 35]], width: 8}
sides:
  blue:
    units:
      a: {vehicle: jalopy, at: [20, 34], heading: 90, speed: 3, skill: 0}
      b: {vehicle: half-track, at: [12, 16], heading: 120, speed: 2}
  red:
    units:
      c: {vehicle: jalopy, at: [50, 34], heading: 270, speed: 4}
      d: {vehicle: spider-walker, at: [58, 6], heading: 180, hidden: true}
  green:
    units:
      e: {vehicle: jalopy, at: [38, 56], heading: 0, speed: 2}
      f: {vehicle: scout-car, at: [82, 30], heading: 270, speed: 2, reserve: true}
triggers:
  - when: {enters: yard}
    do: [{arrive: f}]
