# salvo's house numbers. A scenario overrides any of them under `house:`. Lengths are kilometres.

skill: 40  # S3: of a pilot or a gunner who is given none

# S4
steady_score: 70  # of a ship that does not dodge, and the least that a dodge scores
torpedo_score: 100  # of a torpedo that is shot at
double_margin: 50
bands: {short: 40, medium: 100}  # long range is the rest of a weapon's reach
range: {short: 0, medium: -15, long: -30}
cover: -15  # G4

dodging_turret: -20  # S6

# S7, S8
particle_beam: {damage: 5D, reach: 160}
torpedo: {damage: 8D, reach: 160}
standoff: 10  # how near a torpedo is to its target when the last shots are fired at it
armour_share: 0.5  # of the armour, taken off a particle beam or a torpedo
wrecked_drive: 0.5  # of the thrust, left to a ship whose drive is wrecked

# S10
impact: {step: 5, least: 2}  # a die for each step of closing speed, and the fewest dice

# Terrain that is given no hull or armour of its own
station: {hull: 150, armour: 12}
object: {hull: 15, armour: 0}
