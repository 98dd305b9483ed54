"""The live workers together with the work that waits for them."""

from dataclasses import dataclass

from django.db.models import Count

from editassist.batches.models import Batch, Line
from editassist.workers import heartbeat


@dataclass(frozen=True, slots=True)
class Workload(heartbeat.Status):
    to_fetch: int
    to_compare: int


def workload() -> Workload:
    alive = heartbeat.status()
    stages = [Line.Stage.FETCH, Line.Stage.COMPARE]
    waiting = Line.objects.filter(batch__state=Batch.State.RUNNING, stage__in=stages)
    backlog = dict(waiting.values_list("stage").annotate(Count("id")))
    return Workload(alive.workers, alive.unserved_queues, *(backlog.get(stage, 0) for stage in stages))
