title: Interceptors
rounds: 20
map:
  medium: air
  size: [2400, 1800]
characters:
  regular: {reflexes: 3D, piloting: 4D, gunnery: 4D, will: 3D}
sides:
  west:
    units:
      west-interceptor:
        {vehicle: interceptor, at: [600, 1000], heading: 90, speed: 3D,
         crew: {pilot: {like: regular}}}
  east:
    units:
      east-interceptor:
        {vehicle: interceptor, at: [1800, 800], heading: 270, speed: 3D,
         crew: {pilot: {like: regular}}}
