"""One tar file that carries an environment, and npuenv itself, across an air gap."""

from npuenv.envs.bundle.read import is_bundle, opened

__all__ = ["is_bundle", "opened"]
