title: Open ground to cross, under a gun with a longer reach
include: [craft.yaml]
rounds: 15
map: {medium: ground, size: [300, 300]}
sides:
  blue:
    units:
      hero:
        {vehicle: raider, at: [150, 150], heading: 0, speed: 5D,
         crew: {pilot: {like: ace}}}
  red:
    units:
      foe: {vehicle: tank, at: [150, 90], heading: 180, speed: 1D, crew: {pilot: {like: regular}}}
