# Screens, and craft of very different sizes.
include: kit/forces.yaml
rounds: 8
map:
  medium: space
  terrain:
    - {kind: station, name: dock, hull: 2000, armoured: true, circle: {at: [14000, 5500], radius: 700}}
sides:
  blue:
    units:
      hare: {vehicle: dart, at: [9000, 8000], heading: 90, speed: 4D, crew: {ace: {}}}
      keel: {vehicle: cruiser, at: [12500, 8200], heading: 90, speed: 2D}
  red:
    units:
      hound: {vehicle: dart, at: [7500, 8000], heading: 90, speed: 4D, crew: {ace: {}}}
      hawk: {vehicle: cruiser, at: [11000, 10500], heading: 45, speed: 3D, crew: {ace: {}}}
