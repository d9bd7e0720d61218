"""The parts of the tree of commands. A command's module is imported only when it is needed."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import Any, NamedTuple

import typer
from typer.core import TyperCommand, TyperGroup

from takujo.cli.framework import usage
from takujo.core.errors import TakujoError

_CONTEXT = {"help_option_names": ["--help", "-h"]}


class LazyCommand(NamedTuple):
    """A command, with the one line about it that its group's help shows.

    `source` names a module that has the function `run`, a paragraph of help in `DETAILS` and some
    command lines in `EXAMPLES`. It may also be a function that makes an object with those three.
    """

    source: str | Callable[[], Any]
    help: str

    def load(self, name: str) -> Any:
        module = resolve_name(self.source) if isinstance(self.source, str) else self.source()
        app = typer.Typer(add_completion=False, rich_markup_mode=None)
        app.command(
            name,
            cls=_Command,
            short_help=self.help,
            help=module.DETAILS,
            epilog="\n".join(module.EXAMPLES),
            # `_Command` refuses extra arguments itself, in the user's language.
            context_settings=_CONTEXT | {"allow_extra_args": True},
        )(module.run)
        return typer.main.get_command(app)


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        usage.refuse_repeats(args)
        with usage.translating_errors(ctx):
            extra = super().parse_args(ctx, args)
        if extra and not ctx.resilient_parsing:
            raise usage.refusal(usage.UsageProblem.EXTRA, " ".join(extra), ctx)
        return extra

    def get_help(self, ctx: Any) -> str:
        from takujo.cli.framework.help import command_help

        return command_help(self, ctx)


Members = Mapping[str, "Group | LazyCommand"]


class Group(TyperGroup):
    """Commands under one word.

    `find_more` gives the members that games from other packages add. Looking for those is slow, so
    it is called only for a name that `members` lacks, and to list the members.
    """

    def __init__(
        self, summary: str, example: str, members: Members, find_more: Callable[[], Members] = dict
    ) -> None:
        super().__init__(
            help=summary, epilog=example, rich_markup_mode=None, context_settings=_CONTEXT
        )
        self.members, self._find_more = members, find_more

    def all_members(self) -> Members:
        return {**self.members, **self._find_more(), **self.members}

    def list_commands(self, ctx: Any) -> list[str]:
        return list(self.all_members())

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        member = self.members.get(cmd_name) or self._find_more().get(cmd_name)
        if member is None and not ctx.resilient_parsing:
            raise self._unknown(cmd_name, ctx)
        return member.load(cmd_name) if isinstance(member, LazyCommand) else member

    def get_help(self, ctx: Any) -> str:
        from takujo.cli.framework.help import group_help

        # `takujo --help` must be quick, so it leaves out the tools of games from other packages.
        members = self.all_members() if ctx.parent else self.members
        return group_help(self, ctx, {name: each.help or "" for name, each in members.items()})

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with usage.translating_errors(ctx):
            return super().parse_args(ctx, ["--help"] if args in ([], ["help"]) else args)

    def paths(self) -> list[str]:
        """Every command under this group, as it is typed."""
        return [
            f"{name} {rest}".strip()
            for name, member in self.all_members().items()
            for rest in (member.paths() if isinstance(member, Group) else [""])
        ]

    def _unknown(self, word: str, ctx: Any) -> TakujoError:
        """Suggests a command that has this word elsewhere in it, but never one for another game."""
        error = usage.refusal(usage.UsageProblem.UNKNOWN_COMMAND, word, ctx)
        error.suggest(word, self.all_members())
        root = ctx.find_root().command
        wanted = {word} | (root.members["play"].all_members().keys() & ctx.command_path.split())
        elsewhere = (f"takujo {path}" for path in root.paths() if wanted <= {*path.split()})
        error.suggestion = next(elsewhere, error.suggestion)
        return error


class GameCommands(NamedTuple):
    """What a game adds to the command line: the group `GAME`, and `GAME` after each other word."""

    play: LazyCommand | None = None
    simulate: LazyCommand | None = None
    tools: Group | None = None
    tournament: LazyCommand | None = None
    """A game that has `simulate` and not this gets one with a flag for each of its options."""
