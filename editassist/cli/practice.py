"""Start the app against local wikis that hold the sample, where saving can be tried."""

import os
from pathlib import Path

import click

from editassist import config, launcher, sample
from editassist.practice import articles, tables
from editassist.practice.farm import Farm, FarmError
from pipeline.jsonlines import BadInput, read_records
from pipeline.learn.specimens import Titles
from pipeline.page import Page
from pipeline.wiki.exports import read_export

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
# Everything else, such as a database or a public address, belongs to the real installation.
_SHARED_SETTINGS = ("TRANSLATOR", "MINT_URL", "EDITS_PER_MINUTE", "EDITS_PER_DAY")


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8001, show_default=True)
@click.option("--export", "exports", type=_FILE, multiple=True, help="Also load a MediaWiki XML export.")
@click.option(
    "--articles", "articles_file", type=_FILE, help="JSON Lines of lang, title, wikitext and entity."
)
@click.option(
    "--templates", "templates_file", type=_FILE, help="JSON Lines of lang, title, wikitext and templatedata."
)
@click.option(
    "--subjects", "subjects_file", type=_FILE, help="JSON Lines of titles and redirects, for links."
)
@click.option("--tables", "tables_file", type=_FILE, help="JSON Lines of category, entity, lang and rows.")
@click.option("--opaque", is_flag=True, help="Give the tables' parameters names that mean nothing.")
def command(
    port: int,
    exports: tuple[Path, ...],
    articles_file: Path | None,
    templates_file: Path | None,
    subjects_file: Path | None,
    tables_file: Path | None,
    opaque: bool,
) -> None:
    if subjects_file and not articles_file:
        raise click.UsageError("--subjects goes with --articles.")
    launcher.require_free(port)
    home = config.HOME / "practice"
    try:
        pages = [page for path in exports for page in read_export(path)]
        if templates_file:
            pages += articles.template_pages(read_records(templates_file, articles.TemplateRecord))
        if articles_file:
            subjects = read_records(subjects_file, Titles) if subjects_file else ()
            pages += articles.article_pages(read_records(articles_file, articles.ArticleRecord), subjects)
        if tables_file:
            pages += tables.table_pages(read_records(tables_file, tables.Table), opaque)
        for folder in (config.HOME, home):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with launcher.until_stopped(), Farm(home / "farm") as farm:
            _fill(farm, pages)
            launcher.launch(port, _environment(home, farm), "--practice")
    except (BadInput, FarmError) as error:
        raise click.ClickException(str(error)) from error


def _fill(farm: Farm, pages: list[Page]) -> None:
    click.echo("Loading the practice wikis…", err=True)
    farm.load(sample.pages(), keep_existing=True)
    farm.share_files(articles.files_in(pages))
    for title in farm.load(pages):
        click.echo(f"Left out, because no page can have this title: {title}", err=True)
    click.echo(
        f"The wikis are at {farm.url}/en/index.php?title=Special:AllPages (or /de/, /es/…).\n"
        f"EditAssist saves there as Editor. To edit by hand, log in as Other or Admin: {farm.password}",
        err=True,
    )


def _environment(home: Path, farm: Farm) -> dict[str, str]:
    ours = {name: value for name in _SHARED_SETTINGS if (value := config.text(name))}
    ours |= {"HOME": str(home), "PRACTICE": "1", "WIKI_API": farm.api_pattern}
    ours["PRACTICE_PASSWORD"] = farm.bot_password().password
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("EDITASSIST_")}
    return inherited | {f"EDITASSIST_{name}": value for name, value in ours.items()}
