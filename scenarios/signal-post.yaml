format: 1
title: Signal post
ruleset: throttle
briefing: "The militia at the signal post is cut off, and its one gun is damaged. Join it, and hold the post for three rounds. A sandstorm is on its way."
rounds: 20

map:
  medium: ground
  size: [280, 200]
  terrain:
    - {kind: road, path: [[0, 130], [70, 125], [115, 105], [165, 100], [215, 75], [280, 70]]}
    - {kind: road, path: [[140, 100], [150, 150], [135, 200]]}
    - {kind: building, polygon: [[125, 65], [145, 65], [145, 80], [125, 80]]}
    - {kind: building, polygon: [[160, 115], [175, 115], [175, 130], [160, 130]]}
    - {kind: building, polygon: [[100, 125], [115, 125], [115, 135], [100, 135]]}
    - {kind: wall, path: [[110, 90], [110, 70], [120, 60]]}
    - {kind: wall, path: [[170, 70], [175, 85]]}
    - {kind: rock, polygon: [[40, 25], [70, 15], [90, 35], [75, 60], [45, 55]]}
    - {kind: rock, polygon: [[205, 140], [235, 130], [255, 150], [240, 180], [210, 170]]}
    - {kind: rock, polygon: [[185, 15], [215, 10], [225, 30], [195, 40]]}
    - {kind: rock, polygon: [[50, 160], [75, 155], [80, 180], [55, 185]]}
    - {kind: rough, polygon: [[85, 75], [105, 65], [100, 100], [80, 105]]}
    - {kind: rough, polygon: [[180, 105], [205, 95], [200, 125], [180, 130]]}
    - {kind: cover, polygon: [[120, 150], [135, 140], [140, 170], [120, 175]]}
    - {kind: cover, polygon: [[145, 35], [170, 35], [165, 55], [150, 55]]}
  zones:
    post: {circle: {at: [140, 100], radius: 20}}

sides:
  column:
    units:
      mastiff: {vehicle: battle-tank, at: [55, 125], heading: 90, speed: 1}
      whippet: {vehicle: scout-car, at: [60, 105], heading: 90, speed: 1}
    objectives: [{hold: post}]
  raiders:
    units:
      gorgon: {vehicle: spider-walker, at: [245, 70], heading: 270, speed: 1}
      dingo: {vehicle: half-track, at: [240, 90], heading: 270, speed: 1}
      shrew: {vehicle: scout-car, at: [240, 55], heading: 270, speed: 1}
    objectives: [{hold: post}]
  militia:
    units:
      sentinel: {vehicle: tank-hunter, at: [135, 90], heading: 90, speed: 0, damage: 25%}
    allies: column
triggers:
  - {when: {round: 4}, do: [{weather: {name: sandstorm, fire: -2, piloting: -1}}]}
