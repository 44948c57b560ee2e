# A strike on a station: armour that lasers barely mark, turrets against torpedoes, and a relief force.
format: 1
title: Cold relay
ruleset: salvo
briefing: >-
  Silence the relay. Its plating shrugs off lasers, so the work falls to the beam and the torpedoes, and the frigate’s
  turrets can shoot torpedoes down. Be quick: it has already called for help.
rounds: 20

map:
  size: [340, 210]
  terrain:
    - kind: nebula
      polygon: [[166, 160], [149, 179], [119, 191], [97, 192], [72, 179], [86, 167], [117, 156], [152, 152]]
    - kind: nebula
      polygon: [[308, 36], [296, 45], [270, 39], [248, 32], [235, 15], [252, 11], [272, 13], [302, 22]]
    - kind: dust
      polygon: [[216, 105], [208, 134], [195, 150], [178, 145], [175, 117], [178, 88], [195, 51], [205, 54], [214, 81]]
    - kind: swarm
      polygon: [[132, 47], [118, 54], [90, 50], [66, 40], [64, 31], [75, 21], [98, 25], [121, 34]]
    - kind: asteroid
      name: the shield
      polygon: [[216, 102], [212, 112], [203, 117], [197, 113], [192, 106], [194, 95], [204, 92], [212, 93]]
    - kind: asteroid
      polygon: [[183, 51], [180, 57], [174, 58], [168, 55], [169, 50], [174, 46], [180, 45]]
    - kind: asteroid
      polygon: [[192, 160], [187, 168], [179, 167], [173, 163], [172, 157], [180, 153], [187, 152]]
    - kind: asteroid
      polygon: [[97, 35], [94, 40], [90, 39], [87, 36], [89, 32], [95, 33]]
    - kind: asteroid
      polygon: [[113, 44], [111, 47], [108, 46], [108, 42], [111, 41]]
    - kind: asteroid
      polygon: [[299, 182], [296, 187], [290, 187], [285, 185], [285, 179], [289, 175], [297, 178]]
    - kind: asteroid
      polygon: [[125, 104], [123, 109], [117, 109], [115, 104], [117, 99], [122, 100]]
    - {kind: girder, width: 2, path: [[272, 86], [272, 94]]}
    - {kind: girder, width: 2, path: [[272, 114], [272, 122]]}
    - {kind: station, name: relay, hull: 104, armour: 22, circle: {at: [272, 104], radius: 10}}
    - {kind: object, name: north array, polygon: [[263, 81], [281, 81], [281, 86], [263, 86]]}
    - {kind: object, name: south array, polygon: [[263, 122], [281, 122], [281, 127], [263, 127]]}

sides:
  strikers:
    control: human
    objectives: [{destroy: relay}]
    units:
      bodkin: {vehicle: beam-cutter, at: [64, 78], heading: 80, speed: 15}
      quiver: {vehicle: torpedo-boat, at: [54, 134], heading: 100, speed: 15}
  keepers:
    control: rookie
    objectives: [{protect: relay}]
    units:
      rampart: {vehicle: frigate, at: [250, 62], heading: 260}
      tardy: {vehicle: picket, at: [330, 160], heading: 290, speed: 25, reserve: true}

triggers:
  - when: {round: 6}
    do:
      - {message: "A picket answers the relay’s call."}
      - {arrive: tardy}
