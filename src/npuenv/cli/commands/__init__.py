"""Each command is a module of its name, with a function `command` or a group `app`."""

PANELS = {
    "Environments": ("stacks", "plan", "create", "list", "run", "activate", "verify", "remove"),
    "Locks and the air gap": ("lock", "export", "bundle"),
    "Clusters and jobs": (
        "discover",
        "deploy",
        "ranktable",
        "render-launch",
        "launch",
        "status",
        "logs",
        "stop",
    ),
    "Checks and faults": ("doctor", "collect", "rerun", "diagnose", "selftest"),
    "Builds": ("build", "shmem"),
    "Shell": ("completion",),
}
