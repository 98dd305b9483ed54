"""Each task does one step of whichever audit has waited longest, so any message may be lost or repeated."""

from editassist.audit import steps
from editassist.audit.models import Audit
from editassist.celery import app, every, wake
from editassist.scanning.tasks import OneAtATime

_read_step = OneAtATime(lambda: steps.take_step(steps.due(Audit.State.READING)))
_judge_step = OneAtATime(lambda: steps.take_step(steps.due(Audit.State.JUDGING)))


@app.task
def read() -> None:
    if _read_step():
        wake_due()


@app.task
def judge() -> None:
    if _judge_step():
        wake_due()


def wake_due() -> None:
    for state, task in (Audit.State.READING, read), (Audit.State.JUDGING, judge):
        if steps.due(state).exists():
            wake(task)


every(5)(wake_due)
