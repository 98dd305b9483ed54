"""policy.toml, as this process finds it and as the queue last applied it."""

from pathlib import Path

from editassist import config
from editassist.review.models import AppliedPolicy
from pipeline.jsonlines import BadInput
from pipeline.policy import Policies, load_policies


def _path() -> Path:
    return config.HOME / "policy.toml"


def from_file() -> Policies:
    """Raises BadInput."""
    return load_policies(_path())


def file_version() -> tuple[int, bytes] | None:
    return (_path().stat().st_mtime_ns, _path().read_bytes()) if _path().exists() else None


def problem() -> str:
    try:
        from_file()
    except BadInput as error:
        return str(error)
    return ""


def applied() -> Policies:
    """The last one that could be read, so that a broken file loosens nothing."""
    return Policies(AppliedPolicy.objects.values_list("overrides", flat=True).first() or {})
