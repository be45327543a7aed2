import gc
from typing import NoReturn


def start() -> NoReturn:
    # Imports make many objects and no garbage. Collecting as often as Python does costs 40 ms a command.
    gc.set_threshold(100_000)
    from npuenv.cli.main import main

    main()


if __name__ == "__main__":
    start()
