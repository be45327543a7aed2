"""On real hardware, try what the project's own tests can try only against stand-ins."""
