"""Reading stacks from their files, and deriving one stack from another."""
