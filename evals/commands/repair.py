"""`graphmedic repair-benchmark`: score `fix` and the usual tools on conversions that fail."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from evals.commands import FOR_DEVELOPERS


def register(app: typer.Typer) -> None:
    app.command("repair-benchmark", rich_help_panel=FOR_DEVELOPERS)(run_benchmark)


def run_benchmark(
    target: Annotated[
        list[str] | None, typer.Option(help="Default: rknn, qualcomm, tvm and openvino.")
    ] = None,
    tuning: Annotated[
        bool, typer.Option("--tuning", help="Score the models that rewrites are tuned on.")
    ] = False,
    cache: Annotated[
        Path | None, typer.Option(help="Keeps models and verdicts, so that a run can be resumed.")
    ] = None,
) -> None:
    """Score `fix`, onnxslim and onnxsim on the held-out models that real converters fail on."""
    from corpus.settings import home
    from corpus.target import parse_target
    from evals.preflight.trials import Trials
    from evals.preflight.zoo import exported
    from evals.repair.benchmark import failing, outcome, report
    from evals.repair.peers import require_peers
    from evals.repair.unusual import unusual_models

    targets = [parse_target(text) for text in target or ("rknn", "qualcomm", "tvm", "openvino")]
    require_peers()
    folder = cache or home() / "preflight"
    every = (*exported(folder / "zoo"), *unusual_models(folder / "unusual"))
    models = [model for model in every if (model.part == "tuning") == tuning]
    rows = []
    for chosen in targets:
        with Trials(folder / "zoo" / "verdicts", chosen) as trials:
            rows += [outcome(model, trials, folder / "peers") for model in failing(models, trials)]
    print(f"{len(models)} models, {len(models) * len(targets)} conversions, {len(rows)} failing\n")
    print("\n".join(report(rows)) if rows else "Nothing to repair.")
