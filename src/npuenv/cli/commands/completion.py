from enum import Enum
from typing import Annotated

import typer


class Shell(str, Enum):
    BASH = "bash"
    ZSH = "zsh"
    FISH = "fish"


def command(shell: Annotated[Shell, typer.Argument(help="The shell to complete in.")]) -> None:
    """Print a completion script: eval "$(npuenv completion bash)"."""
    from typer._completion_shared import get_completion_script

    print(get_completion_script(prog_name="npuenv", complete_var="_NPUENV_COMPLETE", shell=shell.value))
