from django.db import models


class Worker(models.Model):
    """A worker process, as of its last heartbeat."""

    name = models.CharField(max_length=190, unique=True)
    queues = models.CharField(max_length=50)
    device = models.CharField(max_length=100, blank=True)  # empty until its models are loaded
    seconds = models.JSONField(default=dict)  # spent in each stage
    started = models.DateTimeField(auto_now_add=True)
    seen = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class RequestSlot(models.Model):
    """The right to have one request under way; see limiter.py. Times are seconds since 1970."""

    id = models.PositiveSmallIntegerField(primary_key=True)
    free_at = models.FloatField(default=0)
    paused_until = models.FloatField(default=0)

    def __str__(self) -> str:
        return f"Slot {self.pk}"
