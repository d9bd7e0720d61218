"""The action space."""

from typing import Any

import numpy as np
from gymnasium.spaces import Discrete


class Actions(Discrete):
    """A `Discrete` that draws the same actions from a mask, in a fraction of the time.

    Gymnasium's own sampling takes about as long as a whole step of Robo Rescue.
    """

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        is_plain = type(mask) is np.ndarray and mask.dtype == np.int8 and mask.shape == (self.n,)
        if is_plain and probability is None:
            (allowed,) = mask.nonzero()
            if 0 < len(allowed) == mask.tobytes().count(1):
                return self.start + allowed[self.np_random.integers(len(allowed))]
        return super().sample(mask, probability)
