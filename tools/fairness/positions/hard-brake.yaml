title: A fast pursuer at short range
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
      foe: {vehicle: car, at: [150, 178], heading: 0, speed: 5D, crew: {pilot: {like: regular}}}
