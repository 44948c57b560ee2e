# Three sides in a tight, gusty spot, with an ambusher, a reserve, a fort and a turn in the weather.
ruleset: windship
rounds: 6
wind: south
gusts: 50
changes: [{round: 3, wind: west, gusts: 0, light: dusk}, {round: 5, weather: storm}]
vehicles:
  paddler:
    footprint: [14, 5]
    hull: 30
    generator: true
    crystals: 2
    crew: 4
    weapons: {pot: {damage: 10, fire: 3}, ram-gun: {mount: bow, damage: 12}}
map:
  size: [200, 140]
  terrain:
    - {kind: rock, circle: {at: [100, 70], radius: 9}}
    - {kind: rapids, circle: {at: [60, 105], radius: 16}}
    - {kind: fog, circle: {at: [150, 25], radius: 16}}
    - {kind: building, name: fort, circle: {at: [110, 125], radius: 7}, hull: 20}
    - {kind: shore, polygon: [[0, 0], [60, 0], [0, 25]]}
sides:
  blue:
    objectives: [{destroy: [fort, tub]}]
    units:
      giant: {vehicle: war-galleon, at: [50, 60], heading: 90}
      late: {vehicle: paddler, at: [20, 120], heading: 45, reserve: true}
  red:
    units:
      tub: {vehicle: merchant-cog, at: [62, 40], heading: 90, pace: slow, hands: 5}
      lurker: {vehicle: paddler, at: [150, 25], heading: 200, hidden: true}
  green:
    units:
      dart: {vehicle: sloop, at: [150, 95], heading: 290, pace: top}
      buoy: {vehicle: paddler, at: [75, 80], heading: 10, moored: true}
triggers:
  - {when: {round: 2}, do: {arrive: late}}
