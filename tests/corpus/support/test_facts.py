import pytest

from corpus.support import Operand, Use, describe_use, support_for
from corpus.support.table import TABLES, read_table
from corpus.target import Target, parse_target, target_names


@pytest.mark.parametrize("path", sorted(TABLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_table_says_where_its_facts_come_from(path):
    toolchain, _, version = path.stem.partition("-")
    table = read_table(toolchain, version)
    assert toolchain in target_names()
    assert table.source if table.basis == "documented" else len(table.operators) > 130


@pytest.mark.parametrize(
    ("target", "version", "exact"),
    [
        ("rknn", "2.5.0", True),
        ("rknn:rk3399pro", "1.7.5", True),
        ("rknn@1.7.3", "1.7.5", True),
        ("rknn@9.0", "2.5.0", False),
        ("tvm@0.14", "0.19.0", False),
        ("qualcomm@2.25.1", "2.25.0", True),
        ("ascend@8.0.RC2", "9.1.0", False),
        ("tensorrt", "10.0", False),
    ],
)
def test_the_table_of_a_target(target, version, exact):
    support = support_for(parse_target(target))
    assert (support.table.version, support.exact) == (version, exact)


def test_unknown_stays_unknown():
    rknn = support_for(Target("rknn"))
    assert support_for(Target("coreml")) is None
    assert rknn.of("NeverHeardOf").status == rknn.feature("never tried").status == "unknown"
    untried = rknn.of(Use("Relu", frozenset({"type=bfloat16"})))
    assert (untried.status, untried.traits) == ("unknown", ("type=bfloat16",))


def test_absence_means_unsupported_only_in_a_complete_list():
    assert support_for(Target("ascend", "5.0.3")).of("GridSample").status == "unsupported"
    assert support_for(Target("qualcomm", "2.25")).of("Cast").status == "unknown"


def test_an_operator_can_be_supported_and_one_use_of_it_not():
    rknn = support_for(Target("rknn"))
    fact = rknn.of(Use("Resize", frozenset({"mode=cubic", "rank=4"})))
    assert (fact.status, fact.traits, fact.verdict) == ("unsupported", ("mode=cubic",), "crashed")
    assert rknn.of("Resize").status == "supported"


def test_a_converter_that_matches_patterns_is_blamed_only_for_whole_operators():
    ncnn = support_for(Target("ncnn"))
    fact = ncnn.of(Use("Transpose", frozenset({"rank>4"})))
    assert (fact.status, fact.traits) == ("unknown", ("rank>4",))
    assert ncnn.of("ArgMax").status == "unsupported"


def test_a_use_is_described_by_what_converters_differ_on():
    image, kernel = (
        Operand("X", "float32", ("N", 8, 4, 9, 9)),
        Operand("W", "float32", (8, 1, 3, 3, 3)),
    )
    attributes = {"group": 8, "dilations": [1, 2, 2], "strides": [1, 1, 1], "kernel_shape": [3] * 3}
    use = describe_use("Conv", 11, attributes, {}, [image, kernel], [Operand("Y")])
    assert use.traits == {
        *("version=11", "type=float32", "rank>4", "open batch"),
        *("depthwise", "dilations>1", "W variable"),
    }


@pytest.mark.parametrize(
    ("equation", "product"), [("nhqd,nhkd->nhqk", True), ("bchw,bnc->bnhw", False)]
)
def test_einsum_equations_are_told_apart_by_form(equation, product):
    use = describe_use("Einsum", 12, {"equation": equation}, {}, [Operand("Inputs")], [])
    assert ("matrix product" in use.traits) is product
