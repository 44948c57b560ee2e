# The player gives chase, round a loop: a slow, tough quarry with an escort.
format: 1
title: Payroll
ruleset: chase
briefing: >-
  The mine's payroll van is circling the pit, and must last two laps before the gates open. Its plates turn most
  bullets, so wear it down from a distance, or crowd it and then ram. Mind the guard's shotgun, the escort and the
  spilt ore on the bend.
rounds: 40
quarry: strongbox

route:
  laps: 2
  stretches:
    - {name: Depot Straight, traffic: light, path: [[110, 60], [290, 60]]}
    - {name: Pit Bend, traffic: normal, path: [[360, 80], [350, 215], [250, 225]], obstacles: [hazard]}
    - {name: Ore Sheds, traffic: dense, visibility: poor, path: [[60, 215], [50, 60]]}

map:
  size: [420, 290]
  terrain:
    - {kind: rough, polygon: [[282, 191], [286, 179], [297, 175], [309, 179], [312, 187], [304, 198], [291, 196]]}
    - {kind: rough, polygon: [[15, 104], [23, 107], [28, 118], [23, 124], [17, 126], [8, 121], [8, 111]]}
    - {kind: rough, polygon: [[44, 36], [47, 48], [40, 56], [26, 58], [20, 53], [23, 40], [36, 35]]}
    - {kind: rough, polygon: [[121, 37], [109, 43], [97, 40], [87, 26], [90, 17], [101, 16], [116, 23]]}
    - {kind: rough, polygon: [[85, 94], [93, 103], [95, 114], [93, 130], [86, 130], [79, 118], [81, 103]]}
    - kind: water
      polygon: [[272, 139], [250, 149], [222, 166], [188, 165], [156, 161], [153, 146], [157, 132], [185, 116],
                [228, 117], [247, 125]]
    - kind: rock
      polygon: [[113, 117], [124, 119], [133, 127], [132, 142], [124, 149], [116, 153], [103, 155], [100, 140],
                [98, 126], [105, 115]]
    - kind: rock
      polygon: [[300, 114], [311, 117], [316, 132], [319, 142], [311, 150], [298, 157], [284, 152], [276, 142],
                [279, 127], [284, 117]]
    - {kind: rock, polygon: [[333, 33], [327, 38], [318, 42], [308, 38], [306, 31], [312, 26], [326, 27]]}
    - {kind: rock, polygon: [[394, 112], [384, 105], [378, 94], [381, 80], [390, 80], [399, 88], [401, 100]]}
    - {kind: rock, polygon: [[380, 209], [374, 203], [373, 191], [378, 179], [385, 177], [391, 186], [389, 206]]}
    - {kind: rock, polygon: [[276, 252], [283, 245], [293, 243], [301, 247], [302, 255], [293, 261], [285, 259]]}
    - {kind: rock, polygon: [[312, 100], [305, 106], [287, 103], [272, 97], [277, 88], [292, 86], [303, 92]]}
    - {kind: rock, polygon: [[318, 178], [310, 170], [312, 163], [317, 154], [330, 156], [330, 167], [327, 177]]}
    - {kind: building, polygon: [[200, 42], [172, 42], [172, 26], [200, 26]]}
    - {kind: building, polygon: [[135, 98], [113, 98], [113, 78], [135, 78]]}
    - {kind: building, polygon: [[178, 98], [150, 98], [150, 78], [178, 78]]}
    - {kind: building, polygon: [[219, 94], [197, 94], [197, 78], [219, 78]]}
    - {kind: building, polygon: [[260, 94], [242, 94], [242, 78], [260, 78]]}
    - {kind: building, polygon: [[217, 241], [245, 243], [245, 255], [217, 253]]}
    - {kind: building, polygon: [[112, 236], [134, 237], [133, 253], [111, 252]]}
    - {kind: building, polygon: [[58, 212], [86, 232], [79, 242], [51, 222]]}
    - {kind: building, polygon: [[38, 162], [42, 183], [22, 187], [18, 165]]}
    - {kind: building, polygon: [[170, 191], [198, 192], [197, 204], [169, 203]]}
    - {kind: building, polygon: [[113, 180], [147, 182], [146, 201], [112, 200]]}
    - {kind: building, polygon: [[86, 146], [87, 174], [75, 174], [74, 146]]}
    - {kind: object, polygon: [[136, 40], [124, 40], [124, 36], [136, 36]]}
    - {kind: object, polygon: [[235, 42], [227, 42], [227, 38], [235, 38]]}
    - {kind: object, polygon: [[284, 39], [276, 39], [276, 35], [284, 35]]}
    - {kind: object, polygon: [[171, 241], [179, 242], [179, 246], [171, 245]]}
    - {kind: object, polygon: [[235, 201], [243, 202], [243, 206], [235, 205]]}
    - {kind: object, polygon: [[80, 83], [74, 88], [71, 86], [77, 80]]}
    - {kind: object, polygon: [[103, 85], [95, 85], [95, 81], [103, 81]]}

sides:
  bandits:
    control: human
    units:
      coyote: {vehicle: pickup, along: 70, lane: left}
      gecko: {vehicle: street-bike, along: 80, lane: right, crew: {rider: {like: biker, piloting: 5}}}
  company:
    control: rookie
    units:
      strongbox: {vehicle: armoured-van, along: 120, lane: middle}
      warden: {vehicle: muscle-car, along: 108, lane: middle}
