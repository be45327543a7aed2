import typer

from npuenv.cli import options, output
from npuenv.cli.reporter import TerminalReporter


def command(env: options.EnvArgument, as_json: options.Json = False, quiet: options.Quiet = False) -> None:
    """Name what differs from the environment's lock: packages, files and CANN."""
    from npuenv.envs.verify import verify
    from npuenv.model.environment import open_any_environment
    from npuenv.model.finding import has_errors

    environment = open_any_environment(env)
    findings = verify(environment, TerminalReporter(quiet))
    if as_json:
        output.print_json(
            {
                "prefix": environment.prefix,
                "fingerprint": environment.fingerprint or None,
                "findings": [finding.to_json() for finding in findings],
            }
        )
    else:
        output.print_findings(findings)
        verdict = "differs from" if has_errors(findings) else "matches"
        tally = output.tally(findings)
        output.say(f"{environment.name} {verdict} its lock" + (f": {tally}" if tally else ""))
    raise typer.Exit(1 if has_errors(findings) else 0)
