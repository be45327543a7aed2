"""The entry point: finds the command, runs it, and turns every failure into a message and a status."""

import errno
import importlib
import io
import os
import signal
import sys
from typing import Annotated, NoReturn

import typer
from typer._click.exceptions import NoArgsIsHelpError

from npuenv import __version__
from npuenv.cli import output
from npuenv.cli.commands import PANELS
from npuenv.cli.help import Command, Group
from npuenv.errors import NpuenvError

_OS_ERROR_HINTS = {
    errno.ENOSPC: "Free some space there, then run the command again.",
    errno.EDQUOT: "Free some of your quota there, then run the command again.",
    errno.EACCES: "Choose a path that you may use, or change its permissions.",
    errno.EROFS: "Choose a path on a writable file system.",
}
# pathlib raises these as RuntimeError, from `resolve` and `expanduser`.
_PATHLIB_ERRORS = ("Symlink loop", "Could not determine home directory")


def _show_version(wanted: bool) -> None:
    if wanted:
        output.say(f"npuenv {__version__}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """From bare Ascend nodes to a running training job, and from a failed job to its cause.

    \b
    Start with:
      npuenv create mindspore-ascend
      npuenv render-launch --nodes 2
      npuenv doctor
    """


def build_app(arguments: list[str]) -> typer.Typer:
    """The application, with only the command that `arguments` names loaded, where they name one."""
    app = typer.Typer(
        cls=Group,
        rich_markup_mode=None,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback()(_top)
    commands = [(name, panel) for panel, names in PANELS.items() for name in names]
    for name, panel in [entry for entry in commands if [entry[0]] == arguments[:1]] or commands:
        module = importlib.import_module(f"npuenv.cli.commands.{name.replace('-', '_')}")
        if hasattr(module, "app"):
            for subcommand in module.app.registered_commands:
                subcommand.cls = Command
            app.add_typer(module.app, name=name, cls=Group, rich_help_panel=panel)
        else:
            settings = getattr(module, "CONTEXT_SETTINGS", None)
            kind = getattr(module, "COMMAND_CLASS", Command)
            app.command(name, cls=kind, rich_help_panel=panel, context_settings=settings)(module.command)
    return app


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    status = _run(arguments)
    try:
        sys.stdout.flush()
    except BrokenPipeError:
        status = 128 + signal.SIGPIPE
    except OSError as error:
        status = _fail(_explain(error), [])
    # py-rattler's threads can crash an ordinary interpreter shutdown, even after success.
    os._exit(status)


def _run(arguments: list[str]) -> int:
    if "_NPUENV_COMPLETE" in os.environ:
        from typer._completion_classes import completion_init

        completion_init()
    try:
        status = build_app(arguments)(arguments, prog_name="npuenv", standalone_mode=False)
    except SystemExit as leaving:
        status = leaving.code
    except (KeyboardInterrupt, typer.Abort):
        return 128 + signal.SIGINT
    except NoArgsIsHelpError as usage:
        print(usage.format_message(), file=sys.stderr)
        return 2
    except Exception as error:
        if os.environ.get("NPUENV_DEBUG"):
            raise
        return _fail(_explain(error), arguments)
    return status if isinstance(status, int) else 0


def _explain(error: Exception) -> NpuenvError:
    if isinstance(error, NpuenvError):
        return error
    if isinstance(error, typer.TyperException):
        context = getattr(error, "ctx", None)
        return NpuenvError(
            error.format_message(), hint=f"See: {context.command_path if context else 'npuenv'} --help"
        )
    if isinstance(error, OSError) and error.strerror:
        where = f"{error.filename}: " if error.filename else ""
        return NpuenvError(
            where + error.strerror, hint=_OS_ERROR_HINTS.get(error.errno or 0, "Check the path.")
        )
    if isinstance(error, RuntimeError) and str(error).startswith(_PATHLIB_ERRORS):
        return NpuenvError(str(error).rstrip("."), hint="Check the links and the '~' in the paths given.")
    return NpuenvError(
        f"internal error: {type(error).__name__}: {error}",
        hint="This is a fault in npuenv. Run it again with NPUENV_DEBUG=1 and report the traceback.",
    )


def _fail(error: NpuenvError, arguments: list[str]) -> int:
    output.print_error(error)
    own_arguments = arguments[: arguments.index("--")] if "--" in arguments else arguments
    if "--json" in own_arguments:
        output.print_json({"error": {"message": error.message, "hint": error.hint, "details": error.details}})
    return 2
