"""The guide's network in PyTorch, which can learn. The app runs its weights in numpy."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from core.engine.qubic.search.arrays import CELL_BITBOARDS, line_counts
from core.engine.qubic.search.guide import INCIDENCE, ROUNDS, STATE_OF, STATES, WIDTH, Floats

# Sums are divided by about their number of terms. `weights` folds that into the matrices.
_NEIGHBOURS = 3
_ALL_LINES = 48
_PRICE_SCALE = 4


def _random(*shape: int, scale: float) -> nn.Parameter:
    return nn.Parameter(torch.randn(shape) * scale)


class Learner(nn.Module):
    """What `core.engine.qubic.search.guide.Network` computes, for a batch of positions."""

    def __init__(self) -> None:
        super().__init__()
        scale = WIDTH**-0.5
        self.start = _random(STATES, WIDTH, scale=1)
        self.states = _random(ROUNDS, STATES, WIDTH, scale=0.5)
        self.to_lines = _random(ROUNDS, WIDTH, WIDTH, scale=scale / 2)
        self.to_cells = _random(ROUNDS, WIDTH, WIDTH, scale=scale / 2)
        self.overall = _random(ROUNDS, WIDTH, WIDTH, scale=scale / 4)
        self.cell_bias = _random(ROUNDS, WIDTH, scale=0)
        self.hidden = _random(WIDTH, WIDTH, scale=scale)
        self.hidden_bias = _random(WIDTH, scale=0)
        self.out = _random(WIDTH, 3, scale=scale / 8)
        self.out_bias = _random(3, scale=0)
        self._scales = torch.tensor([1, _PRICE_SCALE, _PRICE_SCALE])
        self._incidence = torch.from_numpy(INCIDENCE)

    def forward(self, boards: NDArray[np.uint64]) -> tuple[Tensor, Tensor, Tensor]:
        """Give the three parts of `Advice` for rows of two bitboards. Taken cells have no logit."""
        own, rival = boards.T
        # The batch is the middle axis, so that a sum over neighbours is one matrix product.
        states = torch.from_numpy(STATE_OF[line_counts(own), line_counts(rival)].T.copy())
        kinds = (states[..., None] == torch.arange(STATES)).float()
        live = (states >= 0)[..., None].float()
        empty = torch.from_numpy(CELL_BITBOARDS[:, None] & (own | rival) == 0)[..., None].float()

        lines = kinds @ self.start
        cells = torch.zeros(len(empty), len(boards), WIDTH)
        for number in range(ROUNDS):
            if number:
                heard = torch.tensordot(self._incidence, cells * empty, 1)
                heard = heard @ (self.to_lines[number] / _NEIGHBOURS) + kinds @ self.states[number]
                lines = lines + heard.relu() * live
            heard = torch.tensordot(self._incidence.T, lines, 1)
            heard = heard @ (self.to_cells[number] / _NEIGHBOURS)
            overall = lines.sum(0) @ (self.overall[number] / _ALL_LINES) + self.cell_bias[number]
            cells = cells + (heard + overall).relu()

        hidden = (cells @ self.hidden + self.hidden_bias).relu()
        logits, prices, shares = ((hidden @ self.out + self.out_bias) * self._scales).unbind(2)
        empty = empty[..., 0]
        price = (shares * empty).sum(0) / empty.sum(0).clamp(min=1)
        return logits.masked_fill(empty == 0, -1e4).T, prices.T, price

    def weights(self) -> dict[str, Floats]:
        """Return the weights as the app's network takes them."""
        scales: dict[str, Tensor | float] = {
            "to_lines": 1 / _NEIGHBOURS,
            "to_cells": 1 / _NEIGHBOURS,
            "overall": 1 / _ALL_LINES,
            "out": self._scales,
            "out_bias": self._scales,
        }
        return {
            name: (values * scales.get(name, 1)).detach().numpy()
            for name, values in self.named_parameters()
        }
