import pytest

from tests.collect.nodes import fill_node
from tests.support.testbed import on_node


@pytest.fixture
def tree(tmp_path_factory):
    """A node with two NPUs and every host log. It lies outside the folder that the command runs in."""
    return fill_node(tmp_path_factory.mktemp("node"))


@pytest.fixture
def on_ascend(npuenv, tree):
    """The command, on that node."""

    def run(*arguments, user=None, bare=False, **options):
        return npuenv(*arguments, wrapper=on_node(tree, user=user, bare=bare), **options)

    return run
