"""Every lesson in the library: it can be played, its words are short, and what they claim is so."""

import re

import pytest

from takujo.core.errors import IllegalMove, TakujoError
from takujo.games import register_words
from takujo.lessons.lesson import LIBRARY, Lesson, all_lessons
from takujo.lessons.progress import Progress
from takujo.text.words import explain
from tests.lessons.boards import look_up
from tests.text.test_glossary import BADLY_SET, REJECTED, ROOT

every_lesson = pytest.mark.parametrize("lesson", all_lessons().values(), ids=all_lessons())

SENTENCE_END = {"en": r"[.!?](?= |$)", "ja": "[。！？](?!」)"}
LONGEST = {"en": 175, "ja": 85}
"""What fits above the table on a small phone."""


def walk(lesson):
    """The match and its progress, before each move and each step that is only read."""
    register_words()
    match = lesson.new_match()
    for index, step in enumerate(lesson.steps):
        for move in step.goal or [None]:
            progress = Progress.of(lesson, index, match)
            yield match, progress
            if move:
                assert progress.play(match, [move]) == (len(progress.moves_due) == 1)


def numbers_in(text):
    return set(re.findall(r"\d+", str(text)))


@every_lesson
def test_its_goals_lead_to_the_end_of_its_record_and_the_game_goes_on(lesson):
    *_, (match, progress) = walk(lesson)
    assert progress.is_last
    assert match.record() == lesson.file.record
    assert match.decision(lesson.seat)
    assert {player.bot for player in match.players} <= {"", "easy"}


@every_lesson
def test_every_other_move_is_refused_with_a_reason_and_changes_nothing(lesson):
    for match, progress in walk(lesson):
        step, before = progress.step, (match.record(), match.view(lesson.seat))
        for move in set(match.moves(lesson.seat)) - set(progress.moves_due[:1]):
            with pytest.raises(IllegalMove) as refusal:
                progress.play(match, [str(move)])
            if step.goal and len(progress.moves_due) == len(step.goal):
                assert step.why, f"Step {progress.index + 1} has other moves, and needs `why`."
                assert step.why.en in explain(refusal.value)
        assert (match.record(), match.view(lesson.seat)) == before


@every_lesson
def test_its_facts_hold_on_the_board(lesson):
    for match, progress in walk(lesson):
        step = progress.step
        if step.facts and len(progress.moves_due) == len(step.goal):
            assert look_up(match, lesson.seat, step.facts) == step.facts, step.say.en


@every_lesson
def test_each_number_in_its_words_is_a_fact_or_in_the_goal_and_is_in_both_languages(lesson):
    for step in lesson.steps:
        known = numbers_in([step.goal, step.facts])
        assert numbers_in(step.say.en) <= known, step.say.en
        assert numbers_in(step.say.en) <= numbers_in(step.say.ja), step.say.ja


@every_lesson
@pytest.mark.parametrize("language", SENTENCE_END)
def test_a_step_is_two_sentences_at_most_and_a_reason_is_one(lesson, language):
    for step in lesson.steps:
        for words, most in ((step.say, 2), (step.why, 1)):
            if text := words and getattr(words, language):
                assert 1 <= len(re.findall(SENTENCE_END[language], text)) <= most, text
                assert len(text) <= LONGEST[language], text


@every_lesson
def test_its_japanese_keeps_to_the_glossary(lesson):
    every = [lesson.file.title, lesson.file.about]
    every += [words for step in lesson.steps for words in (step.say, step.why) if words]
    faults = [(w.ja, f) for w in every for f in (*REJECTED, *BADLY_SET) if re.search(f, w.ja)]
    assert faults == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('goal = ["take rE"]', 'goal = ["take rW"]', "step.goal: The goals must be"),
        ("goal = [", "# [", "step.goal: A lesson needs a step with a goal."),
        ('goal = ["take rE"]', 'gaol = ["take rE"]', "Did you mean 'goal'?"),
        ("say.ja =", "# =", "step.say: The key 'ja' is missing."),
        ("players: [{}]", 'players: [{"bot": "greedy"}]', "needs exactly one person"),
        ("1: place rE w1", "1: place rE s1", "line 20, record: "),
        ("minutes = 5", "minutes = ", "line 5: "),
    ],
)
def test_a_mistake_in_a_file_is_named(tmp_path, old, new, message):
    path = tmp_path / "mine.toml"
    path.write_text((LIBRARY / "robo.toml").read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(TakujoError, match=r"^mine\.toml") as refusal:
        Lesson(path).new_match()
    assert message in str(refusal.value)


def test_the_example_in_the_manual_is_a_lesson(tmp_path):
    manual = (ROOT / "docs/learning.md").read_text("utf-8")
    path = tmp_path / "example.toml"
    path.write_text(re.search("```toml(.*?)```", manual, re.DOTALL)[1], "utf-8")
    test_its_goals_lead_to_the_end_of_its_record_and_the_game_goes_on(Lesson(path))
    test_its_facts_hold_on_the_board(Lesson(path))
