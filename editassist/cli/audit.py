"""List the infobox values that look out of place, in a batch or among a template's articles.

It needs no worker. Each line printed is {"title", "template", "parameter", "value", "typical", "score"},
the oddest first, and the app's Audits page shows the same.
"""

import time

import click
import msgspec
from tqdm import tqdm

from editassist import bootstrap

bootstrap.start_django()

from editassist.accounts.links import local_editor  # noqa: E402
from editassist.audit import steps  # noqa: E402
from editassist.audit.forms import AuditForm  # noqa: E402
from editassist.audit.models import MAX_ARTICLES, Audit  # noqa: E402
from pipeline.tablemodel.audit import Suspect  # noqa: E402


@click.command()
@click.option("--batch", type=int, help="A batch's number.")
@click.option("--template", help="A template's name; give --wiki too.")
@click.option("--wiki", "lang", help="A language code, such as es.")
@bootstrap.database()
def command(**given: object) -> None:
    form = AuditForm(local_editor(), given)
    if not form.is_valid():
        raise click.UsageError(" ".join(str(errors[0]) for errors in form.errors.values()))
    audit = _finished(form.save())
    if audit.state == Audit.State.FAILED:
        raise click.ClickException(audit.problem)
    for suspect in (suspects := audit.suspects.values(*Suspect._fields)):
        click.echo(msgspec.json.encode(suspect))
    limit = f" (an audit takes the first {MAX_ARTICLES:,})" if audit.cut_short else ""
    click.echo(
        f"Articles read: {audit.read}{limit}. Values judged: {audit.judged}. Unusual: {len(suspects)}.",
        err=True,
    )


def _finished(audit: Audit) -> Audit:
    with tqdm(unit=" articles") as bar:
        while audit.is_running:
            if not steps.take_step(steps.due(audit.state).filter(pk=audit.pk)):
                time.sleep(0.5)  # for the wiki, or for a worker that took the step
            try:
                audit.refresh_from_db()
            except Audit.DoesNotExist as error:
                raise click.ClickException("The audit was deleted.") from error
            bar.total = len(audit.titles or ())
            bar.set_postfix_str(audit.problem, refresh=False)
            bar.update(audit.read - bar.n)
    return audit
