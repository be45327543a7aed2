"""The manual's `sh` blocks are run. Its `console` blocks need nodes or hardware, and are only parsed."""

import re
import shlex
import subprocess

import pytest
import typer

from npuenv.cli.commands import PANELS
from npuenv.cli.main import build_app
from tests.support.command import EXECUTABLE, Npuenv
from tests.support.needs import REPO

PAGES = sorted([*REPO.glob("README*.md"), *REPO.glob("docs/*.md")])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)


def each_page(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    """A user who has run the README's first command."""
    folder = tmp_path_factory.mktemp("reader")
    npuenv = Npuenv(folder, folder / "home")
    npuenv("create", "mindspore-ascend", timeout=1800)
    return {**npuenv.env, "PATH": f"{EXECUTABLE.parent}:{npuenv.env['PATH']}"}


@pytest.mark.slow
@pytest.mark.xdist_group("manual")
@each_page([page for page in PAGES if blocks(page, "sh") and page.name != "README.zh-CN.md"])
def test_its_commands_run(page, reader, tmp_path):
    script = "".join(blocks(page, "sh"))
    done = subprocess.run(
        ["bash", "-euxc", script], cwd=tmp_path, env=reader, stdin=subprocess.DEVNULL, capture_output=True
    )
    assert done.returncode == 0, done.stdout.decode()[-2000:] + done.stderr.decode()[-2000:]
    assert b"\nerror: " not in done.stderr


def test_both_readmes_run_the_same_commands():
    def commands(name):
        return [shlex.split(block, comments=True) for block in blocks(REPO / name, "(?:sh|console)")]

    assert commands("README.zh-CN.md") == commands("README.md")


def test_every_shown_command_has_the_flags_that_it_is_shown_with():
    shown = [line for page in PAGES for block in blocks(page, "console") for line in block.splitlines()]
    typed = [shlex.split(line, comments=True)[2:] for line in shown if line.startswith("$ npuenv ")]
    assert len(typed) > 20
    for words in typed:
        command = typer.main.get_command(build_app(words))
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        known = {flag for parameter in command.params for flag in parameter.opts}
        own = words[: words.index("--")] if "--" in words else words
        assert {word.partition("=")[0] for word in own if re.match(r"--?[a-z]", word)} <= known, words


def test_every_command_is_in_the_manual():
    manual = "".join(page.read_text() for page in PAGES)
    names = [name for names in PANELS.values() for name in names]
    assert [name for name in names if not re.search(rf"(npuenv |`){name}\b", manual)] == []


@each_page(PAGES)
def test_its_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings}
