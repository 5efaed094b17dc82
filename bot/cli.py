"""The `parlour` command. Each verb imports what it needs, so that none waits for another's libraries."""

import argparse
import sys
from collections.abc import Sequence

from bot import config
from bot.errors import Fatal


def run(arguments: argparse.Namespace) -> None:
    from bot.chat import process

    process.run(config.load())


def parser() -> argparse.ArgumentParser:
    parlour = argparse.ArgumentParser(prog="parlour", description="Five games for Discord.")
    parlour.set_defaults(verb=run)
    verbs = parlour.add_subparsers(title="verbs", metavar="VERB")
    verbs.add_parser("run", help="run the bot").set_defaults(verb=run)
    return parlour


def main(argv: Sequence[str] | None = None) -> int:
    arguments = parser().parse_args(argv)
    try:
        arguments.verb(arguments)
    except Fatal as error:
        print(f"parlour: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass
    return 0
