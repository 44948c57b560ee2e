"""Units for the screen's tests, which owe nothing to the stock catalogue."""


def designs(scale):
    def gun(**figures):
        return {"mount": "turret", "arc": 360, "damage": f"3Dx{scale}", "range": "long"} | figures

    hull = {"footprint": [6, 3], "speed": {"combat": "5D", "max": "6D"}, "acceleration": "2D", "hull": 90 * scale}
    return {
        "car": hull | {"weapons": {"gun": gun()}},
        "van": hull | {"seats": 3, "smoke": 1, "weapons": {"mortar": gun(blast=4)}},
        "twin": hull | {"fire_control": True, "screen": 30 * scale, "weapons": {"left": gun(), "right": gun()}},
    }


def unit(x, y, vehicle="car", crew=None, **more):
    crew = crew or {"pat": {"station": "pilot", "piloting": "4D", "gunnery": "4D"}}
    return {"vehicle": vehicle, "at": [x, y], "heading": 90, "speed": "4D", "crew": crew} | more


def ace(x, y, **more):
    """No manoeuvre is too hard for this one."""
    return unit(x, y, crew={"ace": {"station": "pilot", "piloting": "2D+30"}}, **more)


def soldier():
    return {"skills": {"shooting": "4D"}, "personal_weapons": {"rifle": {"skill": "shooting", "damage": "3D"}}}


def walker(x, y, **more):
    return {"person": soldier(), "at": [x, y]} | more
