# An introduction: plotting a move, choosing between attack and dodge, and a first torpedo.
format: 1
title: First salvo
ruleset: salvo
briefing: >-
  Two claim jumpers are coming for your rock, and nobody waits for a turn: both sides plot in secret, then everything
  moves and fires at once. Keep the cutter’s bow on the ring where its target can end, and dodge when a torpedo is due.
  Speed carries over from round to round, so brake before the edge.
rounds: 25

map:
  size: [300, 200]
  terrain:
    - kind: nebula
      polygon: [[99, 21], [91, 38], [60, 50], [32, 53], [21, 44], [28, 29], [60, 15], [83, 17]]
    - kind: nebula
      polygon: [[279, 157], [270, 171], [250, 182], [220, 188], [206, 178], [216, 160], [241, 149], [260, 148]]
    - kind: dust
      polygon: [[141, 165], [139, 177], [103, 167], [82, 158], [78, 143], [93, 137], [121, 145], [142, 153]]
    - kind: dust
      polygon: [[226, 58], [205, 61], [181, 59], [154, 43], [150, 27], [171, 27], [198, 31], [211, 41]]
    - kind: asteroid
      name: the claim
      polygon: [[165, 100], [160, 110], [151, 112], [139, 107], [137, 101], [141, 91], [152, 86], [161, 89]]
    - kind: asteroid
      polygon: [[129, 46], [127, 50], [119, 53], [115, 49], [115, 42], [120, 40], [126, 39]]
    - kind: asteroid
      polygon: [[186, 154], [183, 159], [176, 160], [171, 156], [172, 151], [177, 147], [182, 148]]
    - kind: asteroid
      polygon: [[140, 28], [138, 31], [134, 31], [133, 28], [133, 25], [138, 24]]
    - kind: asteroid
      polygon: [[168, 173], [166, 177], [161, 178], [161, 174], [162, 171], [166, 171]]
    - kind: asteroid
      polygon: [[276, 31], [273, 35], [267, 36], [262, 34], [261, 28], [266, 24], [273, 26]]
    - kind: asteroid
      polygon: [[38, 172], [37, 176], [31, 178], [25, 174], [26, 169], [30, 166], [36, 168]]

sides:
  prospectors:
    control: human
    units:
      lancet: {vehicle: beam-cutter, at: [55, 85], heading: 90, speed: 15}
      sling: {vehicle: torpedo-boat, at: [50, 120], heading: 90, speed: 15}
  jumpers:
    control: rookie
    units:
      awl: {vehicle: beam-cutter, at: [245, 115], heading: 270, speed: 15}
      burr: {vehicle: torpedo-boat, at: [250, 80], heading: 270, speed: 15}
