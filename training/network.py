"""The guide's network in PyTorch, which can learn. The app runs its weights as whole numbers."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from core.engine.qubic.search.arrays import CELL_BITBOARDS, LINE_BITBOARDS, line_counts
from core.engine.qubic.search.guide import ROUNDS, STATES, state_of
from core.engine.qubic.search.layers import WIDTH
from core.engine.qubic.search.weights import Floats

# Sums are divided by about their number of terms. `weights` folds that into the matrices.
_NEIGHBOURS = 3
_ALL_LINES = 48
_PRICE_SCALE = 4
_STATE_OF = np.array([[state_of(held, rival) for rival in range(5)] for held in range(5)])
_INCIDENCE = torch.from_numpy(LINE_BITBOARDS[:, None] & CELL_BITBOARDS != 0)


def _sum_by(links: Tensor, values: Tensor) -> Tensor:
    """For each row of `links`, add up the rows of `values` that it marks."""
    rows, members = links.nonzero().T.contiguous()
    starts = torch.searchsorted(rows, torch.arange(len(links)))
    sums = functional.embedding_bag(members, values.flatten(1), starts, mode="sum")
    return sums.view(len(links), *values.shape[1:])


class _Gather(torch.autograd.Function):
    """`_sum_by`, whose gradient is the same sum the other way. PyTorch's own is far slower."""

    @staticmethod
    def forward(context: Any, links: Tensor, values: Tensor) -> Tensor:
        context.links = links
        return _sum_by(links, values)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[None, Tensor]:
        return None, _sum_by(context.links.T, gradient)


def _random(*shape: int, scale: float) -> nn.Parameter:
    return nn.Parameter(torch.randn(shape) * scale)


def _matrices(scale: float) -> nn.ParameterList:
    return nn.ParameterList(_random(WIDTH, WIDTH, scale=scale) for _ in range(ROUNDS))


class Learner(nn.Module):
    """What `core.engine.qubic.search.guide.Network` computes, for a batch of positions."""

    def __init__(self) -> None:
        super().__init__()
        scale = WIDTH**-0.5
        self.start = _random(STATES, WIDTH, scale=1)
        self.states = _random(ROUNDS, STATES, WIDTH, scale=0.5)
        self.to_lines = _matrices(scale / 2)
        self.to_cells = _matrices(scale / 2)
        self.overall = _matrices(scale / 4)
        self.cell_bias = _random(ROUNDS, WIDTH, scale=0)
        self.hidden = _random(WIDTH, WIDTH, scale=scale)
        self.hidden_bias = _random(WIDTH, scale=0)
        self.out = _random(WIDTH, 3, scale=scale / 8)
        self.out_bias = _random(3, scale=0)
        self._scales = torch.tensor([1, _PRICE_SCALE, _PRICE_SCALE])

    def forward(self, boards: NDArray[np.uint64]) -> tuple[Tensor, Tensor, Tensor]:
        """Give a guide's logits, prices and price for rows of two bitboards."""
        own, rival = boards.T
        # The batch is the middle axis, so that a sum over neighbours adds whole rows.
        states = torch.from_numpy(_STATE_OF[line_counts(own), line_counts(rival)].T.copy())
        kinds = (states[..., None] == torch.arange(STATES)).float()
        live = (states < STATES)[..., None].float()
        empty = torch.from_numpy(CELL_BITBOARDS[:, None] & (own | rival) == 0)[..., None].float()

        lines = kinds @ self.start
        cells = torch.zeros(len(empty), len(boards), WIDTH)
        for number in range(ROUNDS):
            if number:
                said = cells @ (self.to_lines[number] / _NEIGHBOURS) * empty
                heard = _Gather.apply(_INCIDENCE, said) + kinds @ self.states[number]
                lines = torch.addcmul(lines, heard.relu_(), live)
            heard = _Gather.apply(_INCIDENCE.T, lines) @ (self.to_cells[number] / _NEIGHBOURS)
            mood = lines.sum(0) @ (self.overall[number] / _ALL_LINES) + self.cell_bias[number]
            cells = cells + (heard + mood).relu_()

        hidden = (cells @ self.hidden + self.hidden_bias).relu_()
        logits, prices, shares = ((hidden @ self.out + self.out_bias) * self._scales).unbind(2)
        empty = empty[..., 0]
        price = (shares * empty).sum(0) / empty.sum(0).clamp(min=1)
        return logits.masked_fill(empty == 0, -1e4).T, prices.T, price

    def weights(self) -> dict[str, Floats]:
        """Return the weights as `core.engine.qubic.search.weights.rounded` takes them."""
        weights = {
            "start": self.start,
            "states": self.states,
            "to_lines": torch.stack(list(self.to_lines)) / _NEIGHBOURS,
            "to_cells": torch.stack(list(self.to_cells)) / _NEIGHBOURS,
            "overall": torch.stack(list(self.overall)) / _ALL_LINES,
            "cell_bias": self.cell_bias,
            "hidden": self.hidden,
            "hidden_bias": self.hidden_bias,
            "out": self.out * self._scales,
            "out_bias": self.out_bias * self._scales,
        }
        return {name: values.detach().numpy().copy() for name, values in weights.items()}
