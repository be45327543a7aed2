"""`--help` as plain aligned text. typer's own shows Python types, and takes 0.1 s to draw its boxes."""

import inspect
from collections.abc import Iterable
from typing import Any

from typer.core import TyperCommand, TyperGroup

from npuenv.cli import output
from npuenv.cli.commands import PANELS

_Entry = tuple[str, str, str]  # heading, term, meaning


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        operands = [_operand(param) for param in self.params if param.param_type_name == "argument"]
        _write(formatter, ctx, ["[OPTIONS]", *operands], _parameters(self.get_params(ctx), ctx))


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        commands = [
            (_heading(command, "Commands"), name, command.get_short_help_str(limit=200))
            for name, command in self.commands.items()
            if not command.hidden
        ]
        # typer puts groups after plain commands.
        order = [*(name for names in PANELS.values() for name in names), *self.commands]
        commands.sort(key=lambda entry: order.index(entry[1]) if ctx.parent is None else 0)
        _write(formatter, ctx, ["COMMAND"], [*commands, *_parameters(self.get_params(ctx), ctx)])


def _write(formatter: Any, ctx: Any, usage: list[str], entries: Iterable[_Entry]) -> None:
    formatter.write_text(inspect.cleandoc(ctx.command.help or ""))
    formatter.write(f"\n{output.paint('Usage:', 'bold')} {ctx.command_path} {' '.join(usage)}\n")
    sections: dict[str, list[tuple[str, str]]] = {}
    for heading, term, meaning in entries:
        sections.setdefault(heading, []).append((term, meaning))
    width = max(len(term) for rows in sections.values() for term, _ in rows)
    for heading, rows in sections.items():
        formatter.write(f"\n{output.paint(heading + ':', 'bold')}\n")
        with formatter.indentation():
            formatter.write_dl([(term.ljust(min(width, 26)), meaning) for term, meaning in rows], col_max=26)


def _parameters(parameters: Iterable[Any], ctx: Any) -> Iterable[_Entry]:
    for param in parameters:
        if param.hidden:
            continue
        if param.param_type_name == "argument":
            yield "Arguments", _name(param), param.help or ""
            continue
        term, meaning = param.get_help_record(ctx)
        yield _heading(param, "Options"), term if "--" not in term[:2] else f"    {term}", meaning


def _heading(item: Any, default: str) -> str:
    panel = getattr(item, "rich_help_panel", None)
    return panel if isinstance(panel, str) else default


def _name(argument: Any) -> str:
    return str(argument.metavar or argument.name.upper())


def _operand(argument: Any) -> str:
    name = _name(argument)
    return name if argument.required or name.startswith("[") else f"[{name}]"
