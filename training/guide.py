"""Trains the guide from nothing, searching and fitting by turns: python -m training.guide"""

import multiprocessing
import time
from argparse import ArgumentParser
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional

from core.engine.qubic.search.guide import Floats
from resources import resource_path
from training.network import Learner
from training.samples import NO_MOVE, Samples, explore

_BATCH = 128
_JOBS = 16  # A round is always cut into as many, so that the number of cores changes nothing.
_ROUNDS_REMEMBERED = 3


class Round(NamedTuple):
    """How much one round searches and learns."""

    tries: int
    tries_a_position: int
    batches: int
    rate: float


ROUNDS = (
    Round(300_000, 400, 1500, 4e-3),
    Round(300_000, 1000, 2000, 4e-3),
    Round(500_000, 2000, 3000, 3e-3),
    Round(700_000, 4000, 4000, 3e-3),
    Round(1_000_000, 6000, 5000, 3e-3),
    Round(1_200_000, 8000, 9000, 2e-3),
)


def train(rounds: tuple[Round, ...], seed: int, output: Path) -> None:
    """Run the rounds, writing the weights after each."""
    torch.manual_seed(seed)
    torch.set_num_threads(2)
    learner, started = Learner(), time.monotonic()
    weights: dict[str, Floats] | None = None
    found: list[Samples] = []
    with multiprocessing.get_context("spawn").Pool() as pool:
        for number, plan in enumerate(rounds):
            jobs = [
                (weights, f"{seed} {number} {job}", plan.tries_a_position, plan.tries // _JOBS)
                for job in range(_JOBS)
            ]
            found += pool.starmap(explore, jobs, chunksize=1)
            found = found[-_JOBS * min(max(1, number), _ROUNDS_REMEMBERED) :]
            samples = Samples(*map(np.concatenate, zip(*found, strict=True)))
            searched = time.monotonic() - started
            losses = _fit(learner, samples, plan)
            weights = learner.weights()
            np.savez(output, allow_pickle=False, **weights)
            print(
                f"Round {number + 1}: {len(samples.boards)} samples at {searched:.0f} s; "
                f"losses {losses} at {time.monotonic() - started:.0f} s",
                flush=True,
            )


def _fit(learner: Learner, samples: Samples, plan: Round) -> str:
    """Fit the network, and describe its last losses."""
    optimizer = torch.optim.AdamW(learner.parameters(), plan.rate, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, plan.rate, total_steps=plan.batches, pct_start=0.1
    )
    history = []
    for _ in range(plan.batches):
        rows = torch.randint(len(samples.boards), (_BATCH,)).numpy()
        logits, prices, price = learner(samples.boards[rows])
        moves = torch.from_numpy(samples.moves[rows])
        losses = torch.stack(
            [
                functional.cross_entropy(logits, moves, ignore_index=NO_MOVE),
                _squared_error(prices, torch.from_numpy(samples.prices[rows]).float()),
                _squared_error(price, torch.from_numpy(samples.price[rows])),
            ]
        )
        optimizer.zero_grad()
        torch.autograd.backward(losses @ torch.tensor([1, 0.25, 0.15]))
        torch.nn.utils.clip_grad_norm_(learner.parameters(), 2)
        optimizer.step()
        schedule.step()
        history.append(losses.detach().numpy())
    return " ".join(f"{loss:.2f}" for loss in np.mean(history[-200:], axis=0))


def _squared_error(guesses: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    known = ~targets.isnan()
    return functional.mse_loss(guesses[known], targets[known])


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=resource_path("book", "guide.npz"))
    options = parser.parse_args()
    train(ROUNDS, options.seed, options.output)
