from npuenv.cli import options, output
from npuenv.cli.reporter import TerminalReporter


def command(env: options.EnvArgument, dry_run: options.DryRun = False, as_json: options.Json = False) -> None:
    """Delete an environment, with everything in its folder."""
    from npuenv.envs.prefix import remove_environment
    from npuenv.model.environment import own_prefix

    prefix = own_prefix(env)
    if not dry_run:
        remove_environment(prefix, TerminalReporter())
    if as_json:
        output.print_json({"prefix": prefix, "removed": not dry_run})
    else:
        output.say(f"{'Would remove' if dry_run else 'Removed'} {prefix}")
