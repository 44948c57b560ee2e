# Three sides at close quarters among solids, with an ambusher, a reserve and ships that are going too fast.
ruleset: salvo
rounds: 6
map:
  size: [150, 110]
  terrain:
    - {kind: asteroid, polygon: [[66, 44], [84, 44], [84, 62], [75, 52], [66, 62]]}
    - {kind: station, name: dock, hull: 30, circle: {at: [110, 28], radius: 7}}
    - {kind: object, name: pods, path: [[36, 70], [50, 78]], width: 3}
    - {kind: girder, path: [[20, 20], [60, 20]]}
    - {kind: nebula, circle: {at: [118, 88], radius: 14}}
    - {kind: dust, circle: {at: [50, 50], radius: 14}}
  zones:
    lee: {circle: {at: [75, 80], radius: 14}}
sides:
  blue:
    objectives: [{hold: lee, rounds: 4}]
    units:
      hare: {vehicle: torpedo-boat, at: [24, 50], heading: 90, speed: 30}
      keel: {vehicle: frigate, at: [24, 60], heading: 45, speed: 10, course: 120}
  red:
    objectives: [{destroy: [dock, hare]}]
    units:
      hound: {vehicle: ram-ship, at: [60, 90], heading: 330, speed: 20}
      shade: {vehicle: torpedo-boat, at: [118, 88], heading: 300, hidden: true}
  green:
    objectives: [{escape: west, unit: barge}]
    units:
      barge: {vehicle: ore-freighter, at: [110, 52], heading: 270, speed: 20}
      late: {vehicle: beam-cutter, at: [75, 30], heading: 180, speed: 5, reserve: true}
triggers:
  - {when: {round: 2}, do: {arrive: late}}
