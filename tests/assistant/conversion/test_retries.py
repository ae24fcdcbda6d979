"""What `convert` tries after a bad build. The real toolkits do not fail on request, so the builds
here are scripted."""

import math
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from assistant.conversion.bench import Build
from assistant.conversion.improving import Improver
from assistant.conversion.materials import Graphs, Intake
from assistant.conversion.preparing import Prepared
from assistant.conversion.quantizing.curing import Curer
from assistant.conversion.quantizing.findings import Findings, Lift, Step
from assistant.conversion.report import Reshaped
from assistant.conversion.request import ConversionRequest
from assistant.conversion.route import Route
from assistant.numerics.accuracy import accuracy
from assistant.repair import RepairReport
from assistant.repair.report import Proof
from assistant.toolchains.rknn import delivered_quantized
from assistant.toolchains.schemes import Wiring
from assistant.toolchains.trial import Trial
from corpus.language import Phrase
from corpus.target import Target

TARGET, FILE = Target("rknn", chip="rk3588"), Path("file")
GRAPHS = Graphs(FILE, (), (), "digest")
REPAIR = RepairReport(TARGET, (), (), files=(FILE,))
INTAKE = Intake(FILE, {}, (), (FILE,), (), real=True, expected=(FILE,))
REFUSED = Build(FILE, GRAPHS, trial=Trial("refused", "toolkit", "1", "no such layer"))
RESHAPED = (Reshaped("y", "output", (1, 3, 1, 1), (1, 3)),)


def built(decibels, **more):
    wanted = np.ones((1, 3))
    figure = accuracy("y", [wanted], [wanted * (1 + 10 ** (-decibels / 20))])
    trial = Trial("converted", "toolkit", "1")
    return Build(FILE, GRAPHS, trial=trial, artifact=FILE, accuracy=(figure,), **more)


class Script:
    """Stands for both the bench and the preparer, and records what they are asked."""

    def __init__(self, *builds, findings=(), precision="float"):
        self.request = ConversionRequest(FILE, TARGET, precision=precision)
        self.route = Route(TARGET, SimpleNamespace(module=delivered_quantized), None, {})
        self.reshapes, self.cares = True, ()
        self._builds, self._findings = list(builds), list(findings)
        self.asked, self.searches, self.cases = [], [], []

    def build(self, intake, graphs, settings=None):
        self.asked.append({"reshapes": self.reshapes, **(settings or {})})
        return self._builds.pop(0)

    def prepare(self, intake, **options):
        self.searches.append(options)
        return Prepared(REPAIR, GRAPHS)

    def step(self, function, case, *_, **__):
        if function == "cares:has_hazards":
            return False
        self.cases.append(case)
        return self._findings.pop(0)

    def new_folder(self):
        return FILE

    def layers_in_the_toolkit(self, intake, graphs):
        return None


def improved(script, first):
    improver = Improver(script, script, lambda _: None, INTAKE, Prepared(REPAIR, GRAPHS), first)
    return improver.improve(math.inf)[1]


@pytest.mark.parametrize(
    ("first", "seconds"),
    [(built(3, seconds=100), 600), (built(3, seconds=1), 60), (REFUSED, None)],
    ids=["six builds", "at least a minute", "a refusal has no cap"],
)
def test_the_search_for_wrong_numbers_is_capped(first, seconds):
    improved(script := Script(), first)
    assert script.searches == [{"on_the_converter": True, "seconds": seconds}]


@pytest.mark.parametrize("first", [REFUSED, built(3)], ids=["refused", "wrong"])
def test_the_models_own_shapes_are_kept_where_the_npus_fail(first):
    script = Script(good := built(60))
    assert improved(script, replace(first, reshaped=RESHAPED)) is good
    assert script.asked == [{"reshapes": False}] and not script.reshapes


def test_the_npus_shapes_stay_where_the_models_own_do_no_better():
    script, first = Script(built(3)), built(3, reshaped=RESHAPED)
    assert improved(script, first) is first and script.reshapes


def found(cure, **lifted):
    lift = Lift(("layer",), 0.1, 25, True, (), **lifted)
    return Findings(
        3,
        False,
        steps=(Step(cure, Phrase("", ""), (), 10),),
        graphs=GRAPHS,
        lifts=(lift, replace(lift, share=0.5)),
        wiring=(Wiring("layer", "Conv", ("x",), ("y",)),),
    )


def cured(script):
    return Curer(script, script, lambda _: None).cure(INTAKE, REPAIR, built(3), math.inf)


def test_refused_new_layers_are_followed_by_a_search_without_them():
    findings = found("split-channels"), found("rescale-channels")
    script = Script(REFUSED, good := built(25), findings=findings, precision="int8")
    outcome = cured(script)
    assert [case.may_add_layers for case in script.cases] == [True, False]
    assert outcome.build is good and outcome.findings is findings[1]


def test_layers_that_are_refused_in_int16_are_tried_in_float16():
    findings = [found("rescale-channels", finer=("layer",))]
    script = Script(REFUSED, good := built(25), findings=findings, precision="int8")
    outcome = cured(script)
    tried = [one["CUSTOM_QUANTIZE_LAYERS"] for one in script.asked]
    assert tried == [{"y": "int16"}, {"y": "float16"}]
    assert outcome.build is good and not outcome.exceptions.finer


def test_a_graph_that_failed_in_the_search_is_not_built_again():
    hung = replace(REPAIR, proofs=(Proof("converter", "failed", Phrase("", "")),))
    script = Script()
    script.prepare = lambda *_, **__: Prepared(hung, replace(GRAPHS, digest="another"))
    assert improved(script, REFUSED) is REFUSED and not script.asked
