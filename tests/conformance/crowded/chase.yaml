# Three sides on a tight loop with a fork: two quarries, hidden things, a reserve, smoke, and walls along the verge.
format: 1
ruleset: chase
rounds: 6
quarry: [hare, mole]
house: {structure: 7, escape_round: 2}

route:
  laps: 3
  stretches:
    - {name: top, path: [[60, 25], [130, 25]], traffic: very-dense, obstacles: [{along: 65, hidden: true}]}
    - fork:
        - {name: inner, path: [[160, 25], [160, 115], [110, 115]], obstacles: [{kind: roadblock, hidden: true}]}
        - {name: outer, path: [[215, 25], [215, 115], [110, 115]], oncoming: true, weather: storm}
    - {name: back, path: [[25, 115], [25, 25]], visibility: bad, obstacles: [roadblock]}

map:
  size: [240, 140]
  terrain:
    - {kind: building, polygon: [[55, 45], [130, 45], [130, 95], [55, 95]]}
    - {kind: wall, path: [[40, 10], [200, 10]]}
    - {kind: wall, path: [[40, 130], [200, 130]]}
    - {kind: smoke, circle: {at: [75, 25], radius: 9}}
    - {kind: cover, circle: {at: [150, 110], radius: 25}}
    - {kind: hazard, circle: {at: [25, 70], radius: 15}}

sides:
  runners:
    units:
      hare: {vehicle: street-bike, along: 50}
      mole: {vehicle: armoured-van, along: 44}
      wolf: {vehicle: pickup, along: 44}
  law:
    units:
      owl: {vehicle: hunter-drone, at: [62, 25], hidden: true}
      boar: {vehicle: patrol-cruiser, along: 36, speed: fast}
      stag: {vehicle: muscle-car, along: 44, reserve: true}
  rivals:
    units:
      lynx: {vehicle: limousine, along: 62, speed: slow}

triggers:
  - {when: {round: 2}, do: [{arrive: stag}]}
