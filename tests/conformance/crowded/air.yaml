# Two chases, close to a peak.
include: kit/forces.yaml
rounds: 8
map:
  medium: air
  size: [2400, 1600]
  terrain:
    - {kind: peak, circle: {at: [1500, 600], radius: 120}}
    - {kind: cloud, circle: {at: [1200, 1100], radius: 120}}
sides:
  blue:
    objectives: [{escape: east, unit: whale}]
    units:
      hare: {vehicle: fighter, at: [900, 800], heading: 90, speed: 4D, crew: {ace: {}}}
      whale: {vehicle: airship, at: [1150, 760], heading: 90, speed: 2D}
      gnat: {vehicle: airship, at: [1000, 950], hidden: true}
  red:
    units:
      hound: {vehicle: fighter, at: [830, 800], heading: 90, speed: 4D, crew: {ace: {}}}
      hawk: {vehicle: fighter, at: [650, 840], heading: 80, speed: 5D, crew: {ace: {}}}
