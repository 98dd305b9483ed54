"""Articles against their counterparts: read → align → rules → propose."""

from pipeline.scan.scanner import Scanner
from pipeline.scan.work import Subject

__all__ = ["Scanner", "Subject"]
