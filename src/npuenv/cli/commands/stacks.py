from npuenv.cli import options


def command(as_json: options.Json = False) -> None:
    """List the shipped stacks."""
    from npuenv.cli.views.environments import print_stacks
    from npuenv.envs.source import load_source
    from npuenv.envs.stacks.folder import shipped_names

    print_stacks([load_source(name) for name in shipped_names()], as_json)
