title: Patrol boats
rounds: 20
map:
  medium: water
  size: [240, 180]
  terrain:
    - {kind: rock, circle: {at: [100, 55], radius: 7}}
    - {kind: rock, circle: {at: [140, 125], radius: 7}}
characters:
  regular: {reflexes: 3D, piloting: 4D, gunnery: 4D, will: 3D}
sides:
  west:
    units:
      west-patrol-boat:
        {vehicle: patrol-boat, at: [60, 100], heading: 90, speed: 3D,
         crew: {pilot: {like: regular}, gunner: {like: regular, weapons: [cannon]}}}
  east:
    units:
      east-patrol-boat:
        {vehicle: patrol-boat, at: [180, 80], heading: 270, speed: 3D,
         crew: {pilot: {like: regular}, gunner: {like: regular, weapons: [cannon]}}}
