# Screens, and craft of very different sizes.
rounds: 8
map:
  medium: space
  terrain:
    - {kind: station, name: dock, hull: 2000, armoured: true, circle: {at: [14000, 5500], radius: 700}}
sides:
  blue:
    units:
      hare: {vehicle: starfighter, at: [9000, 8000], heading: 90, speed: 4D, crew: {ace: &ace {piloting: 6D, gunnery: 6D}}}
      keel: {vehicle: gunship, at: [12500, 8200], heading: 90, speed: 2D}
  red:
    units:
      hound: {vehicle: bomber, at: [7500, 8000], heading: 90, speed: 4D, crew: {ace: *ace, gus: {gunnery: 5D}}}
      hawk: {vehicle: corvette, at: [11000, 10500], heading: 45, speed: 3D, crew: {ace: *ace, gus: {gunnery: 5D}}}
