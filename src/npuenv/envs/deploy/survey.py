"""What each node has at the prefix, and which nodes share it."""

import base64
import os
import re
from dataclasses import dataclass
from typing import Any

from npuenv.envs.bundle.layout import settings_digest
from npuenv.errors import NpuenvError
from npuenv.model.environment import prefix_of_name
from npuenv.remote.fleet import Fleet
from npuenv.remote.results import NodeResult
from npuenv.templating import render
from npuenv.yamlfile import parse_yaml


@dataclass(frozen=True)
class Place:
    """Where the environment goes. The node works out the path, as its home may lie anywhere."""

    name: str
    prefix: str = ""  # "" for the usual place of that name

    def arguments(self, host: str, *more: str) -> list[str]:
        return [self.prefix, self.name, host, *more]


def place_of(name: str | None, prefix: str | None, stack: str) -> Place:
    """The place that -n and -p choose."""
    if prefix is None:
        return Place(prefix_of_name(stack if name is None else name).name)
    if name is not None:
        raise NpuenvError("-n and -p both say where the environment goes", hint="Keep one of them.")
    if not prefix.startswith(("/", "~/")) or not prefix.isprintable():
        raise NpuenvError(
            f"-p {prefix!r} does not say where on the nodes it is",
            hint="Start it with /, or with '~/' in quotes for each node's home.",
        )
    return Place(stack, prefix)


@dataclass(frozen=True)
class Site:
    """One node's answer."""

    host: str
    prefix: str
    cpu: str
    writer: str  # the node that installs for it: itself, or one that shares its file system
    free_bytes: int | None  # None where the file system does not say
    writable: bool
    foreign: bool  # something that npuenv did not make lies at the prefix
    interrupted: bool  # an earlier deploy left its copy of the bundle
    fingerprint: str  # "" where there is no finished environment
    settings: str  # as in a bundle's manifest
    record: dict[str, Any]  # its environment.json


def survey(fleet: Fleet, place: Place) -> dict[str, Site | NodeResult]:
    """A site for each node that answered, and the failure of each that did not."""
    run = os.urandom(6).hex()
    links: dict[str, list[str]] = {}

    def note_link(result: NodeResult) -> None:
        if link := _fields(result).get("link"):
            links[result.host] = [link]

    arguments = {host: place.arguments(host, run) for host in fleet.hosts}
    try:
        results = fleet.run(render("deploy/survey.sh.j2", {}), arguments, on_result=note_link)
    finally:
        fleet.only(links).run('rm -f -- "$1"', links)
    return {host: _site(result) if result.ok else result for host, result in results.items()}


def _fields(result: NodeResult) -> dict[str, str]:
    return dict(line.partition("=")[::2] for line in result.text.splitlines())


def _site(result: NodeResult) -> Site:
    fields = _fields(result)
    space = re.fullmatch(r"([0-9]+) of [1-9][0-9]* blocks of ([0-9]+)", fields.get("free", ""))
    return Site(
        host=result.host,
        prefix=fields.get("prefix", ""),
        cpu=fields.get("cpu", ""),
        writer=fields.get("writer") or result.host,
        free_bytes=int(space[1]) * int(space[2]) if space else None,
        writable="writable" in fields,
        foreign="foreign" in fields,
        interrupted="interrupted" in fields,
        fingerprint=fields.get("fingerprint", ""),
        settings=_settings(_mapping(fields.get("lock", ""))),
        record=_mapping(fields.get("record", "")),
    )


def _mapping(encoded: str) -> dict[str, Any]:
    """A JSON or YAML file of the node's. A damaged one counts as empty, and the install writes it anew."""
    try:
        document = parse_yaml(base64.b64decode(encoded).decode(), "the node's file")
    except (NpuenvError, ValueError):
        return {}
    return document if isinstance(document, dict) else {}


def _settings(lock_start: dict[str, Any]) -> str:
    metadata = lock_start.get("metadata")
    notes = metadata.get("custom_metadata") if isinstance(metadata, dict) else None
    return settings_digest(notes) if isinstance(notes, dict) else ""
