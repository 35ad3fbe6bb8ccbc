"""Trains the guide from nothing, searching and fitting side by side: python -m training.guide"""

import multiprocessing
import time
from argparse import ArgumentParser
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional

from core.engine.qubic.search.layers import WIDTH
from resources import resource_path
from training.network import Learner
from training.samples import Samples, explore

_BATCH = 192
_ROUNDS_REMEMBERED = 10
_LOSS_WEIGHTS = torch.tensor([1, 0.25, 0.15])
_ADAM_RATE, _MUON_RATE = 4e-3, 1.2e-2


class Round(NamedTuple):
    """How much one round searches, and how much it learns meanwhile from those before."""

    tries: int
    tries_a_position: int
    batches: int


ROUNDS = (
    Round(150_000, 400, 0),
    *[Round(150_000, 1000, 300)] * 4,
    *[Round(400_000, 4000, 700)] * 6,
    *[Round(900_000, 10_000, 1600)] * 8,
    *[Round(1_000_000, 20_000, 1700)] * 16,
    Round(0, 0, 2000),
)


def train(rounds: tuple[Round, ...], seed: int, output: Path) -> None:
    """Run the rounds on two cores, writing the weights after each."""
    torch.manual_seed(seed)
    fitter, started = Fitter(sum(plan.batches for plan in rounds)), time.monotonic()
    weights = None
    found: list[Samples] = []
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        for number, plan in enumerate(rounds, 1):
            job = weights, f"{seed} {number}", plan.tries_a_position, plan.tries
            search = pool.apply_async(explore, job) if plan.tries else None
            if plan.batches:
                found = found[-min(number // 2, _ROUNDS_REMEMBERED) :]
                samples = Samples(*map(np.concatenate, zip(*found, strict=True)))
                losses = fitter.fit(samples, plan.batches)
                weights = fitter.learner.weights()
                np.savez(output, allow_pickle=False, **weights)
                print(
                    f"Round {number}: {len(samples.boards)} samples, losses {losses.round(2)}, "
                    f"{time.monotonic() - started:.0f} s",
                    flush=True,
                )
            if search:
                found.append(search.get())


class Fitter:
    """Fits one network through all rounds, at a rate that falls evenly to nothing."""

    def __init__(self, all_batches: int) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        torch.set_float32_matmul_precision("medium")
        self.learner = Learner()
        square = [each for each in self.learner.parameters() if each.shape == (WIDTH, WIDTH)]
        others = [each for each in self.learner.parameters() if each.shape != (WIDTH, WIDTH)]
        self._optimizers = (
            torch.optim.Muon(square, _MUON_RATE, weight_decay=0.02),
            torch.optim.AdamW(others, _ADAM_RATE, fused=True),
        )

        def share(batch: int) -> float:
            return min((batch + 1) / 100, 1 - batch / all_batches)

        self._schedules = [
            torch.optim.lr_scheduler.LambdaLR(optimizer, share) for optimizer in self._optimizers
        ]

    def fit(self, samples: Samples, batches: int) -> np.ndarray:
        """Learn from some batches, and return their mean losses: of logits, prices and price."""
        history = []
        for _ in range(batches):
            rows = torch.randint(len(samples.boards), (_BATCH,)).numpy()
            losses = self._losses(Samples(*(part[rows] for part in samples)))
            self.learner.zero_grad()
            torch.autograd.backward(losses @ _LOSS_WEIGHTS)
            torch.nn.utils.clip_grad_norm_(self.learner.parameters(), 2)
            for stepper in *self._optimizers, *self._schedules:
                stepper.step()
            history.append(losses.detach().numpy())
        return np.asarray(np.mean(history, axis=0))

    def _losses(self, batch: Samples) -> torch.Tensor:
        logits, prices, price = self.learner(batch.boards)
        moves = torch.from_numpy(batch.moves).float()
        return torch.stack(
            [
                functional.cross_entropy(logits, moves, reduction="sum") / moves.sum().clamp(min=1),
                _squared_error(prices, torch.from_numpy(batch.prices).float()),
                _squared_error(price, torch.from_numpy(batch.price)),
            ]
        )


def _squared_error(guesses: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    known = ~targets.isnan()
    return (guesses[known] - targets[known]).square().sum() / known.sum().clamp(min=1)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=resource_path("book", "guide.npz"))
    options = parser.parse_args()
    train(ROUNDS, options.seed, options.output)
