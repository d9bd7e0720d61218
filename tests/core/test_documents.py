import pytest
from hypothesis import given
from hypothesis import strategies as st

from takujo import TakujoError, arcs, robo
from takujo.core.problems import DocumentProblem
from tests.helpers import refused

CLEAN = 'w1 = ["rH3", "bE"]\nadvanced = true\nface_down = ["w1"]\n'


@pytest.mark.parametrize(
    "typed",
    [
        '{"w1": ["rH3", "bE"], "advanced": true, "face_down": ["w1"], "s1": null}',
        "\ufeff" + CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("w1 =", "W1 =").replace("face_down", "Face-Down").replace("rH3", "RH3"),
        CLEAN.replace('"rH3", "bE"', "“rH3”、“bE”"),
        CLEAN.replace("true", '"TRUE"'),
        f"```toml\n{CLEAN}```",
        CLEAN.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)}),
    ],
)
def test_a_position_reads_the_same_however_it_was_typed(typed):
    assert robo.Position.parse(typed) == robo.Position.parse(CLEAN)


@pytest.mark.parametrize(
    ("text", "problem", "place"),
    [
        ("w1 = []\nw2 = [rH3]", DocumentProblem.BAD_TOML, {"line": 2}),
        ('{\n"w1": [],\n"w2": [}', DocumentProblem.BAD_JSON, {"line": 3}),
        ('// my lab\n{"w1": []}', DocumentProblem.BAD_JSON, {"line": 1}),
        ("facedown = []", DocumentProblem.UNKNOWN_KEY, {"suggestion": "face_down"}),
        ('{"w1": [], "w1": []}', DocumentProblem.KEY_TWICE, {}),
        ("w1 = []\nW1 = []", DocumentProblem.KEY_TWICE, {}),
        ('w1 = "rH3"', DocumentProblem.NEEDS_LIST, {"key": "w1"}),
        ("w1 = [3]", DocumentProblem.NEEDS_TEXT, {"key": "w1"}),
        ('advanced = "maybe"', DocumentProblem.NEEDS_TRUTH, {"key": "advanced"}),
        ("[{}]", DocumentProblem.NEEDS_TABLE, {}),
        ("w1 = " + "[" * 100_000, DocumentProblem.TOO_DEEP, {}),
        ('{"a":' * 100_000, DocumentProblem.TOO_DEEP, {}),
        ("w1 = " + "{a=" * 100_000, DocumentProblem.TOO_DEEP, {}),
        ("a." * 100_000 + "a = 1", DocumentProblem.TOO_DEEP, {}),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_document_is_refused_with_its_place(text, problem, place):
    with refused(problem, **place):
        robo.Position.parse(text)


def test_a_nested_key_is_named_in_full():
    with refused(DocumentProblem.NEEDS_NUMBER, key="attacker.ships.fresh"):
        arcs.Position.parse("attacker.ships.fresh = 1.5")
    with refused(DocumentProblem.MISSING_KEY):
        arcs.Position.parse("attacker.ships.fresh = 1")


KEYS = st.sampled_from(
    ["attacker", "defender", "ships", "fresh", "cards", "resources", "slots", "court", "card"]
)
LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
DATA = st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner))


@given(KEYS, DATA)
@pytest.mark.slow
def test_any_data_gives_a_battle_or_a_takujo_error(key, value):
    data = {"attacker": {"ships": "2f"} | {key: value}, "defender": {"ships": "1f"}}
    try:
        assert arcs.new_battle(arcs.Position.from_dict(data)).moves()
    except TakujoError as error:
        assert str(error).isprintable()  # noqa: PT017 - both endings are right
