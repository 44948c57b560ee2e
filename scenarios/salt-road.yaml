# Called shots: a land vessel with no sails stops dead, and this one has somewhere to be.
format: 1
title: Salt road
ruleset: windship
briefing: >-
  A barque full of salt is running east for the pass, with one yacht to guard her. Your yachts are faster but far lighter,
  so shoot away her sails or masts before she gets there, and then work round to her bow, where she has no guns.
rounds: 20

wind: northwest
changes:
  - {round: 8, light: dusk}

map:
  medium: ground
  size: [480, 300]
  terrain:
    - kind: rough
      polygon: [[208, 74], [194, 84], [168, 86], [135, 86], [105, 72], [87, 56], [92, 43], [115, 37],
                [146, 35], [180, 46], [209, 60]]
    - kind: rough
      polygon: [[368, 226], [348, 241], [329, 254], [295, 261], [258, 265], [235, 257], [228, 243], [260, 229],
                [287, 217], [320, 216], [348, 218]]
    - kind: rough
      polygon: [[314, 92], [313, 103], [290, 106], [268, 106], [251, 98], [250, 86], [268, 78], [291, 76],
                [307, 83]]
    - kind: dense
      polygon: [[119, 252], [114, 265], [97, 276], [73, 273], [53, 269], [44, 258], [43, 246], [55, 237],
                [73, 231], [96, 230], [119, 237]]
    - kind: water
      name: oasis
      polygon: [[95, 254], [91, 261], [79, 263], [67, 263], [60, 257], [60, 251], [67, 245], [79, 244],
                [90, 247]]
    - kind: rock
      polygon: [[216, 274], [208, 281], [196, 284], [182, 282], [180, 274], [183, 267], [196, 264], [211, 266]]
    - {kind: rock, polygon: [[345, 200], [341, 203], [334, 200], [329, 194], [333, 190], [339, 190], [346, 195]]}
    - kind: cover
      polygon: [[201, 206], [190, 212], [180, 218], [165, 215], [152, 210], [156, 202], [164, 195], [179, 196],
                [196, 198]]
    - kind: rock
      name: north bluff
      polygon: [[372, -10], [490, -10], [490, 84], [462, 88], [436, 76], [414, 54], [388, 40], [376, 18]]
    - kind: rock
      name: south bluff
      polygon: [[490, 310], [384, 310], [392, 280], [412, 262], [430, 232], [458, 218], [490, 220]]
    - {kind: rock, polygon: [[255, 34], [250, 43], [236, 47], [223, 43], [216, 34], [222, 25], [236, 23], [250, 25]]}
    - {kind: rock, polygon: [[46, 40], [39, 48], [26, 51], [16, 44], [14, 35], [27, 30], [41, 31]]}
    - {kind: rock, polygon: [[267, 48], [264, 53], [258, 51], [257, 45], [264, 43]]}
    - {kind: building, polygon: [[122.9, 226.0], [135.4, 229.3], [133.1, 238.0], [120.6, 234.7]]}
    - {kind: building, polygon: [[117.2, 246.4], [126.1, 245.6], [126.8, 253.6], [117.9, 254.4]]}
    - {kind: rubble, polygon: [[362, 40], [355, 47], [342, 50], [333, 44], [332, 36], [342, 29], [355, 33]]}

sides:
  raiders:
    control: human
    objectives: [{destroy: dromedary}]
    units:
      sirocco: {vehicle: sand-yacht, at: [40, 105], heading: 95}
      khamsin: {vehicle: sand-yacht, at: [25, 150], heading: 90}
      simoom: {vehicle: sand-yacht, at: [40, 195], heading: 85}
  caravan:
    control: rookie
    objectives: [{escape: east, unit: dromedary}]
    units:
      dromedary: {vehicle: dune-barque, at: [195, 150], heading: 93}
      jerboa: {vehicle: sand-yacht, at: [170, 172], heading: 90}
