"""What an editor can do with a batch that exists. Pages, commands and the API all come here."""

from collections.abc import Callable

from django.db import transaction

from editassist.batches.models import Batch
from editassist.batches.work import cancel, pause, rescan, resume, retry
from editassist.review import refresh


def delete(batch: Batch) -> bool:
    """Delete a batch, and retire the undecided suggestions that it alone found."""
    with transaction.atomic():
        # First, because it waits for a worker that is adding an article to the batch.
        batch.lines.all().delete()
        refresh.outdate(batch.reviewed_articles.values_list("pk", flat=True))
        deleted = Batch.objects.filter(pk=batch.pk).delete()[0]
    refresh.catch_up(refresh.WHILE_WAITING)
    return bool(deleted)


def set_schedule(batch: Batch, days: int | None) -> bool:
    return bool(Batch.objects.filter(pk=batch.pk, offline=False).update(repeat_days=days))


# Each says whether it applied to the batch as it then was.
OPERATIONS: dict[str, Callable[[Batch], bool]] = {
    operation.__name__: operation for operation in (pause, resume, cancel, retry, rescan, delete)
}
