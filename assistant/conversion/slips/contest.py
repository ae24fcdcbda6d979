"""Tells which of several inputs gave a board's numbers, allowing for the noise of quantisation.

Each input was run through several builds. How the builds differ shows the ways in which noise moves
the output, and a difference from the board counts for less in those ways. Each build then stands in
for the board in turn, which shows how large a lead the wrong input can get.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from assistant.conversion.slips.fitting import View

# The noise in all other directions, as a share of that which one run shows.
_UNSEEN_NOISE = 0.3
_DEVIATIONS, _MOST_DOUBT_DB = 2, 3
_CLOSE = 1e-6


class Contest:
    """`runs[input][build]` and `board` hold the same views of the outputs."""

    def __init__(self, runs: Sequence[Sequence[Sequence[View]]], board: Sequence[View]) -> None:
        self._places = np.arange(len(runs) * len(runs[0])).reshape(len(runs), -1)
        self._weights = [view.weight for view in board]
        self._floors = [_CLOSE * view.power * view.values.size for view in board]
        self._products = []
        for number, view in enumerate(board):
            rows = [run[number].values for builds in runs for run in builds]
            errors = np.stack([*rows, view.values]).astype(float) - view.values
            self._products.append(errors @ errors.T)
        self.db = self._closeness(-1, self._places)
        """Of each input to the board. Only differences between these mean anything."""
        self._trials = np.array(
            [
                [self._closeness(row, np.delete(self._places, build, 1)) for row in rows]
                for build, rows in enumerate(self._places.T)
            ]
        )

    def lead_by_luck(self, winner: int, truth: int) -> float:
        """The most that `winner` is likely to lead by, if the board was really fed `truth`."""
        leads = self._trials[:, truth, winner] - self._trials[:, truth, truth]
        doubt = np.clip(self._unforeseen_db(winner), 0, _MOST_DOUBT_DB)
        return float(max(leads.mean() + _DEVIATIONS * leads.std(ddof=1), doubt))

    def foresees(self, winner: int) -> bool:
        """Whether the board could pass for one more build that was fed `winner`."""
        return self._unforeseen_db(winner) < _MOST_DOUBT_DB

    def _unforeseen_db(self, winner: int) -> float:
        """A board that is noisier than the builds has errors that none of them shows."""
        return float(self._trials[:, winner, winner].mean() - self.db[winner])

    def _closeness(self, row: int, places: np.ndarray) -> np.ndarray:
        """The Mahalanobis distance, in dB, from one row to the mean run of each input."""
        each = np.eye(self._places.size + 1)
        means = each[places].mean(1)
        noise = (each[places] - means[:, None]).reshape(places.size, -1)
        errors, figures = each[row] - means, []
        for products, floor in zip(self._products, self._floors, strict=True):
            among, along = noise @ products @ noise.T, noise @ products @ errors.T
            among += np.eye(places.size) * (_UNSEEN_NOISE * among.diagonal().mean() + floor)
            excused = (along * np.linalg.solve(among, along)).sum(0)
            distances = (errors @ products * errors).sum(1) - excused
            figures.append(-10 * np.log10(distances.clip(0) + floor))
        return np.asarray(np.average(figures, 0, self._weights))
