"""A stack on disk: an environment.yml, and beside it an optional stack.yml."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from npuenv.directories import shipped
from npuenv.documents import Section
from npuenv.envs.stacks.derive import LAUNCHER_OF_FRAMEWORK, extend, with_inferred_settings
from npuenv.envs.stacks.environment_file import parse_environment, read_platforms
from npuenv.errors import NpuenvError, suggest
from npuenv.model.stack import FRAMEWORKS, HOOKS, Stack, parse_glibc
from npuenv.model.versions import VendorVersion
from npuenv.text import read_text
from npuenv.yamlfile import load_yaml

FORMAT_VERSION = 1
SETTINGS_NAME = "stack.yml"
ENVIRONMENT_NAMES = ("environment.yml", "environment.yaml")

_KEYS = (
    *("version", "description", "extends", "framework", "launcher"),
    *("cann", "adapter", "hooks", "platforms", "glibc"),
)
_ADAPTERS = ("npu_bridge", "npu_device")


def shipped_names() -> list[str]:
    return sorted(path.parent.name for path in shipped("envs").glob(f"*/{SETTINGS_NAME}"))


def environment_file_in(folder: Path) -> Path:
    paths = [folder / name for name in ENVIRONMENT_NAMES]
    return next((path for path in paths if path.exists()), paths[0])


def read_stack(environment_file: Path) -> tuple[Stack, Path | None]:
    """The stack, and the folder of the shipped stack that it extends."""
    folder = environment_file.absolute().parent
    settings_file = environment_file.with_name(SETTINGS_NAME)
    standard = environment_file.name in ENVIRONMENT_NAMES
    settings = Section(
        (load_yaml(settings_file) or {}) if standard and settings_file.exists() else {}, str(settings_file)
    )
    settings.format_version(FORMAT_VERSION, default=1)
    settings.allow(_KEYS)
    base_name = _choice(settings, "extends", shipped_names(), "") if "extends" in settings else ""
    own = Stack("", channels=())
    if environment_file.exists() or not base_name:
        own = parse_environment(read_text(environment_file), environment_file)
    own = replace(own, name=own.name or (folder.name if standard else environment_file.stem))
    base_folder = shipped("envs") / base_name if base_name else None
    if base_folder:
        stack = _on_top_of(read_stack(environment_file_in(base_folder))[0], own)
    elif own.conda or own.pip:
        stack = with_inferred_settings(replace(own, channels=own.channels or ("conda-forge",)))
    else:
        raise NpuenvError(f"{environment_file} lists no packages", hint="List them under 'dependencies:'.")
    return _with_settings(stack, settings), base_folder


def _on_top_of(base: Stack, own: Stack) -> Stack:
    return replace(
        extend(base, own.conda, own.pip),
        name=own.name,
        description="",
        platforms=own.platforms or base.platforms,
        channels=tuple(dict.fromkeys((*own.channels, *base.channels))),
        pip_options=(*base.pip_options, *own.pip_options),
        variables=tuple({**dict(base.variables), **dict(own.variables)}.items()),
    )


def _with_settings(stack: Stack, settings: Section) -> Stack:
    framework = _choice(settings, "framework", FRAMEWORKS, stack.framework)
    adapter = _choice(settings, "adapter", _ADAPTERS, stack.adapter)
    cann = settings.text("cann", stack.cann).strip()
    if cann and not VendorVersion.parse(cann):
        raise settings.error("cann", f"'{cann}' is not a CANN release", "Write it as in 9.0.0 or 8.3.RC1.")
    hooks = set(stack.hooks)
    if "hooks" in settings:
        hooks = {_among(settings, "hooks", hook, HOOKS) for hook in settings.texts("hooks")}
    elif adapter or cann:
        hooks |= {"cann", "driver", *(["tf_adapter"] if adapter else [])}
    try:
        glibc = parse_glibc(settings.text("glibc", stack.glibc))
    except NpuenvError as error:
        raise settings.error("glibc", error.message, error.hint) from error
    launcher = stack.launcher if framework == stack.framework else LAUNCHER_OF_FRAMEWORK[framework]
    return replace(
        stack,
        description=settings.text("description", ""),
        framework=framework,
        launcher=_choice(settings, "launcher", _launcher_names(), launcher),
        cann=cann,
        adapter=adapter,
        hooks=tuple(hook for hook in HOOKS if hook in hooks),
        platforms=read_platforms(settings) or stack.platforms,
        glibc=glibc,
    )


def _launcher_names() -> list[str]:
    return sorted(path.name.partition(".")[0] for path in shipped("templates").glob("launch/launchers/*.j2"))


def _choice(settings: Section, key: str, choices: Sequence[str], default: str) -> str:
    return _among(settings, key, settings.text(key), choices) if key in settings else default


def _among(settings: Section, key: str, text: str, choices: Sequence[str]) -> str:
    for choice in choices:
        if choice.replace("-", "_") == text.strip().lower().replace("-", "_"):
            return choice
    raise settings.error(key, f"unknown value '{text}'", suggest(text, choices))
