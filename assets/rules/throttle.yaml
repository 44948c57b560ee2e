# throttle's house numbers. A scenario overrides any of them under `house:`. See docs/rules/throttle.md.
difficulty: {shot: 8, other: 6}  # T1
skill: 3  # T1: of anyone whose skill is not given

# T3: the numbers of each action, where a design does not give its own. `uses` are for the whole battle.
ram: {extra: 0}
boost: {uses: 1, steps: 2}
smoke: {uses: 2, radius: 10, rounds: 2}
brace: {armour: 3}
repair: {uses: 2, dice: 1d10}

pilot_actions: 2  # T4
reverse: true  # T4: a step below ×0, which is ×1 backwards
speeds: {low: 1, high: 3}  # T5, T6
turns: {slight: 15, sharp: 45, limit: 90}  # T5
control_margin: 4  # T5: failing by this much loses control

bands: {short: 30, medium: 70, long: 120}  # T6
range: {short: 0, medium: 1, long: 3}  # T6: added to the difficulty
shot: {fast: 1, cover: 1, sights: 1}  # T6, T7: added to the difficulty
unsteady: {rough: 1, rubble: 1, dense: 2, hazard: 2}  # T6: taken off the roll

limp: 1  # T7: the top speed factor with a damaged drive
veer: 45  # T10
impact_dice: 1  # T10: for each step of closing speed
wound: 2  # T10: what each wound takes off a roll

building: {integrity: 40, armour: 5}  # G4
object: {integrity: 10, armour: 2}
