title: An enemy astern, and a gun that points ahead
include: [craft.yaml]
rounds: 15
map: {medium: ground, size: [300, 300]}
sides:
  blue:
    units:
      hero:
        {vehicle: wagon, at: [150, 150], heading: 0, speed: 4D,
         crew: {pilot: {like: ace}, gunner: {like: regular, weapons: [gun]}}}
  red:
    units:
      foe: {vehicle: car, at: [150, 160], heading: 0, speed: 2D, crew: {pilot: {like: regular}}}
