title: An enemy abeam, on the same course
include: [craft.yaml]
rounds: 15
map: {medium: ground, size: [300, 300]}
sides:
  blue:
    units:
      hero:
        {vehicle: wagon, at: [150, 150], heading: 0, speed: 5D,
         crew: {pilot: {like: ace}, gunner: {like: regular, weapons: [gun]}}}
  red:
    units:
      foe: {vehicle: car, at: [178, 150], heading: 0, speed: 5D, crew: {pilot: {like: regular}}}
