title: A buggy and a light tank a side
rounds: 20
map:
  medium: ground
  size: [240, 180]
  terrain:
    - {kind: rock, circle: {at: [100, 55], radius: 7}}
    - {kind: rock, circle: {at: [140, 125], radius: 7}}
characters:
  regular: {reflexes: 3D, piloting: 4D, gunnery: 4D, will: 3D}
sides:
  west:
    units:
      west-buggy:
        {vehicle: buggy, at: [60, 100], heading: 90, speed: 3D,
         crew: {pilot: {like: regular}}}
      west-light-tank:
        {vehicle: light-tank, at: [60, 76], heading: 90, speed: 3D,
         crew: {pilot: {like: regular}, gunner: {like: regular, weapons: [cannon]}}}
  east:
    units:
      east-buggy:
        {vehicle: buggy, at: [180, 80], heading: 270, speed: 3D,
         crew: {pilot: {like: regular}}}
      east-light-tank:
        {vehicle: light-tank, at: [180, 104], heading: 270, speed: 3D,
         crew: {pilot: {like: regular}, gunner: {like: regular, weapons: [cannon]}}}
