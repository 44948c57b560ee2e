# The house numbers of windship. A scenario can override any of them under `house:`.
# Modifiers are added to a d20, lengths are metres, and shares are per cent.

results: {failure: 1, partial: 6, success: 11, critical: 20}  # W1: the least total for each
opposed: 5                      # W1: taken off the opponent's figure
wind_sectors: {against: 90, astern: 90}                       # W3: widths; the rest is abeam
headway: {against: 50, abeam: 100, astern: 100}               # W3: the share of its pace that a vessel makes good
light: {dusk: -3, moonlight: -7, dark: -11}                   # W5
weather: {rain: -2, fog: -5, storm: -7}                       # W5
short_handed: {below_full: -3, below_three_quarters: -5}      # W6
drift: 8                        # W6, W17: downwind, each round
bosun: 2                        # W7
repairs: {hands: 2, points: 2, jury_rig: 3}                   # W9: hands needed; then, for each degree
fall: 10                        # W11, W13: the share of the hands that fall

turns: {hold: 20, sharp: 45}    # W12: degrees
level_within: 20                # W12: between hulls
slalom: -3                      # W12: on shots at the vessel
dive: 150                       # W12: the share of its pace that it covers
astern: 12                      # W12: how far a stopped vessel backs off
spin: 60                        # W13: degrees
collision: 5                    # W14
melee: {hands_a_point: 2, most: 7, losses: 15, strike_at: 35, cut: -5}  # W14
terrain: {rough: -3, rubble: -3, dense: -5, hazard: -7}       # W15
terrain_pace: {rough: top, rubble: cruise, dense: cruise, hazard: slow}

arcs: {side: 90, end: 60}       # W16: widths
bands: {short: 50, medium: 120, long: 200}                    # W16
range: {short: 0, medium: -3, long: -7}
top_pace: -3                    # W16: for each of the two vessels
size: 2                         # W16
cover: -3                       # W16, G4
damage: {partial: 50, critical: 150, timbers: 150, sails_with_masts: 50}  # W16, W17
called: {sails: -5, masts: -7, generator: -7, intake: -15, timbers: -10, crew: -5}  # W17, W18
rigging_protection: 50          # W17
lost_generator: cruise          # W17: the best pace left
setting_sail: 2                 # W17: rounds
damage_a_hand: 5                # W18
further_action: -5              # W19
planning: 5                     # W20: for each degree

building: {hull: 60, protection: 5}  # G4
object: {hull: 20, protection: 2}
armoured: 4                     # added to the protection of an `armoured` one
