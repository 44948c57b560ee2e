# An introduction: open water, one shift of the wind, and a prize to be had by boarding.
format: 1
title: Weather gauge
ruleset: windship
briefing: >-
  Corsairs are in the bay, with a cog that they have taken. Your guns fire to the side and take a round to reload, so
  turn your broadside to the enemy and keep off theirs. Every manoeuvre is easier with the wind behind you.
rounds: 20

wind: north
changes:
  - {round: 6, wind: south}

map:
  size: [450, 300]
  terrain:
    - kind: shallows
      polygon: [[154, 28], [159, 52], [113, 67], [58, 64], [8, 58], [-20, 39], [-26, 16], [2, -5],
                [58, -6], [104, -3], [159, 4]]
    - kind: shallows
      polygon: [[475, 253], [465, 279], [419, 295], [382, 306], [335, 315], [307, 300], [303, 278], [331, 256],
                [365, 236], [411, 230], [448, 237]]
    - kind: shallows
      polygon: [[351, 48], [346, 62], [324, 69], [299, 68], [283, 56], [289, 42], [303, 32], [325, 24],
                [343, 35]]
    - kind: shallows
      polygon: [[159, 254], [151, 265], [134, 273], [113, 269], [100, 260], [97, 247], [109, 234], [134, 232],
                [156, 240]]
    - {kind: reeds, polygon: [[165, 16], [158, 25], [138, 29], [117, 26], [110, 16], [117, 6], [138, 6], [156, 8]]}
    - kind: shore
      name: Gull Point
      polygon: [[-10, -10], [150, -10], [138, 8], [112, 18], [92, 34], [66, 42], [44, 38], [22, 50],
                [-10, 56]]
    - kind: shore
      name: Cape Sorrel
      polygon: [[460, 310], [318, 310], [330, 288], [352, 276], [372, 260], [398, 254], [420, 258], [440, 246],
                [460, 244]]
    - kind: shore
      polygon: [[339, 52], [332, 58], [319, 57], [307, 52], [302, 45], [300, 37], [311, 34], [325, 36],
                [334, 43]]
    - {kind: rock, polygon: [[328, 45], [324, 49], [316, 50], [313, 45], [316, 41], [324, 41]]}
    - {kind: rock, polygon: [[136, 255], [134, 261], [124, 261], [115, 258], [117, 252], [124, 249], [134, 249]]}
    - {kind: rock, polygon: [[150, 262], [147, 265], [143, 264], [142, 260], [147, 260]]}
    - {kind: rock, polygon: [[44, 18], [39, 25], [27, 27], [19, 22], [16, 14], [27, 8], [39, 11]]}
    - {kind: rock, polygon: [[439, 284], [434, 291], [420, 294], [411, 288], [410, 280], [421, 275], [432, 278]]}
    - {kind: building, polygon: [[63.9, 21.0], [74.7, 19.1], [76.1, 27.0], [65.3, 28.9]]}
    - {kind: building, polygon: [[82.4, 12.7], [90.6, 8.9], [93.6, 15.3], [85.4, 19.1]]}
    - {kind: building, name: lighthouse, circle: {at: [392, 270], radius: 5}}
    - {kind: breakwater, width: 3, path: [[62, 41], [66, 58], [82, 62]]}

sides:
  navy:
    control: human
    units:
      petrel: {vehicle: sloop, at: [110, 125], heading: 90}
      regent: {vehicle: war-galleon, at: [85, 170], heading: 90}
  corsairs:
    control: rookie
    units:
      shark: {vehicle: sloop, at: [340, 175], heading: 270, skills: {gunner: 4}}
      moray: {vehicle: sloop, at: [365, 130], heading: 270, skills: {gunner: 4}}
      plenty: {vehicle: merchant-cog, at: [335, 215], heading: 280}
