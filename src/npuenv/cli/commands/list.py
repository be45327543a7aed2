from npuenv.cli import options


def command(as_json: options.Json = False) -> None:
    """List the environments that you have created."""
    from npuenv.cli.views.environments import print_environments
    from npuenv.model.environment import list_environments

    print_environments(list_environments(), as_json)
