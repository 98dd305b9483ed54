"""The two training objectives."""

from collections.abc import Sequence

from torch import Tensor
from torch.nn import functional


def corruption_loss(logits: Tensor, corrupted: Tensor, counted: Tensor) -> Tensor:
    """Eq. 5: binary cross entropy, averaged over the cells that count."""
    losses = functional.binary_cross_entropy_with_logits(logits.float(), corrupted.float(), reduction="none")
    return (losses * counted).sum() / counted.sum().clamp(min=1)


def distance(head: Tensor, relation: Tensor, tail: Tensor) -> Tensor:
    """d(h + r, t), on unit vectors so that a margin cannot be met by growing them."""
    head, relation, tail = (functional.normalize(states.float(), dim=-1) for states in (head, relation, tail))
    return (head + relation - tail).norm(dim=-1)


def transe_loss(layers: Sequence[Tensor], margin: float) -> Tensor:
    """Eq. 9 with the usual hinge, averaged over triples and layers.

    Each layer has the shape (5, triples, width): head, relation, tail, false head, false tail.
    """
    hinges = [
        (margin + distance(head, relation, tail) - distance(false_head, relation, false_tail)).relu().mean()
        for head, relation, tail, false_head, false_tail in layers
    ]
    return sum(hinges[1:], hinges[0]) / len(hinges)
