# A little of everything, packed close, so that random play meets every rule.
include: kit/forces.yaml
rounds: 10
manoeuvres:
  jump: {base: 6, crosses: [wall, object], shots: -1D}
  hook: {base: 6, move: 0.5, turn: 90, evasion: 1D, overshoot: medium}
map:
  size: [150, 110]
  terrain:
    - {kind: building, name: shed, hull: 15, polygon: [[70, 20], [80, 20], [80, 30], [70, 30]]}
    - {kind: object, hull: 4, path: [[85, 48], [85, 60]]}
    - {kind: wall, path: [[60, 80], [80, 80]]}
    - {kind: water, circle: {at: [120, 85], radius: 8}}
  zones:
    yard: {circle: {at: [75, 55], radius: 14}}
sides:
  blue:
    objectives: [{hold: yard, rounds: 8}]
    units:
      carrier:
        vehicle: carrier
        at: [50, 40]
        heading: 90
        speed: 1D
        crew:
          pat: {station: pilot, piloting: 5D}
          gus: {gunnery: 5D}
          rita: {like: rifleman, station: passenger}
          greg: {like: grenadier, station: passenger}
      hare: {vehicle: buggy, at: [58, 62], heading: 90, speed: 4D, alert: surprised, crew: {ace: {}}}
      scout: {person: psychic, at: [55, 34]}
  red:
    objectives: [{destroy: [shed, carrier]}]
    units:
      hound: {vehicle: buggy, at: [49, 62], heading: 90, speed: 4D, crew: {ace: {}}}
      rack: {vehicle: rack, at: [100, 36], heading: 270, hidden: true, crew: {rick: ace}}
      one: {person: rifleman, at: [76, 64]}
      two: {person: grenadier, at: [79, 65], hidden: true}
      late: {vehicle: buggy, at: [50, 40], speed: 2D, reserve: true}
triggers:
  - {when: {round: 2}, do: [{message: More are coming.}, {arrive: late}]}
  - {when: {enters: yard, unit: blue}, do: {reveal: two}}
