title: Starfighters
rounds: 20
map:
  medium: space
  size: [24000, 18000]
  terrain:
    - {kind: rock, circle: {at: [10000, 5500], radius: 700}}
    - {kind: rock, circle: {at: [14000, 12500], radius: 700}}
characters:
  regular: {reflexes: 3D, piloting: 4D, gunnery: 4D, will: 3D}
sides:
  west:
    units:
      west-starfighter:
        {vehicle: starfighter, at: [6000, 10000], heading: 90, speed: 3D,
         crew: {pilot: {like: regular}}}
  east:
    units:
      east-starfighter:
        {vehicle: starfighter, at: [18000, 8000], heading: 270, speed: 3D,
         crew: {pilot: {like: regular}}}
