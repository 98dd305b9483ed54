"""One training loop for every stage: seeded, resumable, and in mixed precision on CUDA."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

CHECKPOINT_STEPS = 200
WARM_UP = 0.05  # of the steps


@dataclass(frozen=True)
class Objective:
    """A loss on a random batch, and the only weights that may learn from it."""

    loss: Callable[[np.random.Generator], Tensor]
    weights: Sequence[nn.Parameter]


@dataclass(frozen=True)
class Stage:
    name: str
    steps: int
    rate: float
    seed: int


def optimise(
    model: nn.Module, objectives: Sequence[Objective], stage: Stage, checkpoint: Path | None = None
) -> None:
    """The objectives take turns, a step each.

    A step's randomness depends only on its number, so a resumed run ends where an unbroken one does.
    """
    on_cuda = next(model.parameters()).is_cuda
    learning = [weight for weight in model.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(learning, stage.rate, weight_decay=0.05, fused=True)
    scaler = torch.amp.GradScaler("cuda", enabled=on_cuda)
    parts = {"model": model, "optimiser": optimiser, "scaler": scaler}
    done = _resume(parts, checkpoint) if checkpoint and checkpoint.exists() else 0
    model.train()
    for step in (bar := tqdm(range(done, stage.steps), stage.name, stage.steps, initial=done, mininterval=2)):
        rng = np.random.default_rng([stage.seed, crc32(stage.name.encode()), step])
        torch.manual_seed(int(rng.integers(2**32)))
        objective = objectives[step % len(objectives)]
        optimiser.param_groups[0]["lr"] = stage.rate * _rate_factor(step, stage.steps)
        optimiser.zero_grad()
        with torch.autocast("cuda", enabled=on_cuda):
            loss = objective.loss(rng)
        scaler.scale(loss).backward(inputs=list(objective.weights))
        scaler.unscale_(optimiser)
        nn.utils.clip_grad_norm_(objective.weights, 1.0, foreach=True)
        scaler.step(optimiser)
        scaler.update()
        bar.set_postfix(loss=f"{loss.item():.3f}", refresh=False)
        if checkpoint and ((step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == stage.steps):
            _save(parts, step + 1, checkpoint)
    model.eval()


def _rate_factor(step: int, steps: int) -> float:
    return min((step + 1) / (WARM_UP * steps), 1 - step / steps)


def _save(parts: dict, done: int, path: Path) -> None:
    unfinished = path.with_suffix(".part")
    torch.save({"done": done} | {name: part.state_dict() for name, part in parts.items()}, unfinished)
    unfinished.replace(path)


def _resume(parts: dict, path: Path) -> int:
    saved = torch.load(path, map_location="cpu", weights_only=True)
    for name, part in parts.items():
        if saved[name]:  # a run on the CPU has no scaler's state
            part.load_state_dict(saved[name])
    return int(saved["done"])
