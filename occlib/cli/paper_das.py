"""`occlib paper das-bandyopadhyay`: ISEAR's variables, and the two taggers."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from occlib.cli.options import Format, FormatOption
from occlib.cli.output import say
from occlib.errors import InputError

if TYPE_CHECKING:
    from occlib.evaluation.das.clusters import Cluster
    from occlib.evaluation.isear import Survey


def das_bandyopadhyay(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="ISEAR_FILE",
            help="The CSV export, the SPSS file or the pipe-separated copy. "
            "Without it, the one in the data folder.",
        ),
    ] = None,
    counts: Annotated[
        bool, typer.Option("--counts", help="Only count the variables: run no tagger.")
    ] = False,
    names: Annotated[
        list[str] | None,
        typer.Option(
            "--cluster",
            metavar="VARIABLES",
            help="One of INTS, WHEN, LONG, ERGO, TROPHO and TEMPER, or a pair such as INTS,ERGO, "
            "in place of the paper's twelve. May be repeated.",
        ),
    ] = None,
    figures: Annotated[
        Path | None,
        typer.Option("--figures", metavar="DIR", file_okay=False, help="Plot each cluster here."),
    ] = None,
    export: Annotated[
        Path | None,
        typer.Option(
            "--export", metavar="DIR", file_okay=False, help="Write each cluster's statements here."
        ),
    ] = None,
    format_: FormatOption = Format.TEXT,
) -> None:
    """Das and Bandyopadhyay (2011). Tables 1 to 3, Figures 1 to 9 and the clusters of ISEAR."""
    from occlib.evaluation.das.export import export_cluster
    from occlib.evaluation.das.figures import save_figure
    from occlib.evaluation.das.report import study_json, study_text
    from occlib.evaluation.das.tagging import run_taggers
    from occlib.evaluation.isear import read_survey

    survey = read_survey(file)
    clusters = _clusters(survey, names)
    if export:
        survey.need_texts()
    for folder, write, what in ((figures, save_figure, "plots"), (export, export_cluster, "files")):
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            for cluster in clusters:
                write(cluster, folder)
            say(f"Wrote the clusters' {what} in {folder}")
    if not (counts or survey.has_texts):
        say(f"{survey.path.name} has no texts to tag, so there are counts but no Tables 1 to 3")
    tagging = run_taggers(survey.statements, say) if survey.has_texts and not counts else None
    print((study_json if format_ is Format.JSON else study_text)(clusters, tagging))


def _clusters(survey: "Survey", names: list[str] | None) -> list["Cluster"]:
    """Return those that are named, or as many of the paper's as this copy of ISEAR allows."""
    from occlib.evaluation.das.clusters import TWELVE, cluster, variables_named

    wanted = dict.fromkeys(map(variables_named, names) if names else TWELVE)
    faults = {name: fault for own in wanted for name in own if (fault := survey.fault_in(name))}
    for fault in faults.values():
        if names:
            raise InputError(fault)
        say(fault)
    return [cluster(survey.statements, own) for own in wanted if faults.keys().isdisjoint(own)]
