"""The pieces as they stand in each lane."""

from collections.abc import Sequence

import numpy as np

from game.ai.sand.compass import reals, wholes
from game.ai.sand.pieces import Piece
from game.turns.stand_ins import Status
from game.world.geometry import Pose

UNDECIDED = -1


class Futures:
    """Arrays go by piece and then by lane."""

    def __init__(self, stands: Sequence[Sequence[tuple[Pose, Status]]]) -> None:
        """One lane for each list of how all the pieces stand."""
        rows = [
            [
                (*pose, *one.velocity, one.hull, one.gear, one.exposure, one.aim, one.silent, one.pinned)
                for pose, one in lane
            ]
            for lane in stands
        ]
        x, y, heading, *rest = np.ascontiguousarray(reals(rows).T)
        self.x, self.y, self.heading = x, y, wholes(np.rint(heading)) % 360
        self.east, self.south, self.hull, gear, self.exposure, self.aim, silent, pinned = rest
        self.gear, self.silent, self.pinned = wholes(gear), silent > 0, pinned > 0
        self.arrived = np.zeros(x.shape, np.bool_)
        self.held = np.zeros(x.shape, np.float32)  # rounds, by the first piece of each side
        self.winner = np.full(x.shape[1], UNDECIDED, np.intp)
        self.luck = np.zeros(x.shape[1], np.float32)  # how much better than expected the actor's side has rolled

    @classmethod
    def of(cls, pieces: Sequence[Piece]) -> "Futures":
        return cls([[(piece.pose, piece.status) for piece in pieces]])

    def put(self, one: int, lanes: slice, stands: Sequence[tuple[Pose, Status]]) -> None:
        """Stand a piece otherwise in these lanes."""
        for name, array in vars(Futures([[stand] for stand in stands])).items():
            if array.ndim > 1:
                getattr(self, name)[one, lanes] = array[0]

    def spread(self, lanes: np.ndarray) -> "Futures":
        """A copy, with a lane for each of these of its own."""
        twin = object.__new__(Futures)
        vars(twin).update({name: array.take(lanes, axis=-1) for name, array in vars(self).items()})
        return twin
