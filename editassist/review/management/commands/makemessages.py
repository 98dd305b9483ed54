from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Also collects the pipeline's messages, which are written as say("…")."""

    xgettext_options = [*makemessages.Command.xgettext_options, "--keyword=say"]
