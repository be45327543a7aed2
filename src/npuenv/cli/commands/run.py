import os
import signal
from typing import Annotated

import typer

from npuenv.cli import options
from npuenv.errors import NpuenvError

# Everything after ENV belongs to the command, with or without `--`.
CONTEXT_SETTINGS = {"allow_interspersed_args": False}


def command(
    env: options.EnvArgument,
    words: Annotated[list[str], typer.Argument(metavar="-- CMD...", help="The command and its arguments.")],
) -> None:
    """Run a command inside an environment. Its exit status passes through."""
    from npuenv.activation.shell import activated_command
    from npuenv.model.environment import open_environment

    environment = open_environment(env)
    words = words[1:] if words[0] == "--" else words
    if not words or words[0].startswith("-"):
        raise NpuenvError(
            f"'{words[0]}' is not a command" if words else "there is no command to run",
            hint=f"Name one after the environment: npuenv run {environment.reference} -- python -V",
        )
    arguments = activated_command(environment.prefix, words)
    # Python ignores these two, and the command would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(arguments[0], arguments)
