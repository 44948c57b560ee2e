# Two chases, close to a peak.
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
      hare: {vehicle: interceptor, at: [900, 800], heading: 90, speed: 4D, crew: {ace: &ace {piloting: 6D, gunnery: 6D}}}
      whale: {vehicle: airship, at: [1150, 760], heading: 90, speed: 2D}
      gnat: {vehicle: helicopter, at: [1000, 950], hidden: true}
  red:
    units:
      hound: {vehicle: heavy-fighter, at: [830, 800], heading: 90, speed: 4D, crew: {ace: *ace, gus: {gunnery: 5D}}}
      hawk: {vehicle: interceptor, at: [650, 840], heading: 80, speed: 5D, crew: {ace: *ace}}
