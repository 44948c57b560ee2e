"""Multiplying matrices, for the computer players' small networks."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Real = TypeVar("Real", bound=np.floating)

# For a larger product numpy starts threads, which cost more than they save.
MOST_MULTIPLICATIONS = 250_000


def times(rows: NDArray[Real], weights: NDArray[Real]) -> NDArray[Real]:
    step = MOST_MULTIPLICATIONS // weights.size
    return np.concatenate([rows[first : first + step] @ weights for first in range(0, len(rows), step)])
