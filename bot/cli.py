"""The `parlour` command. Each verb imports what it needs, so that none waits for another's libraries."""

import argparse
import io
import logging
import re
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from bot import config, signals
from bot.errors import Fatal

INTERRUPTED = 130


def run(arguments: argparse.Namespace) -> None:
    settings = config.load()
    settings.require_token()

    from bot import process

    process.run(settings)


def setup(arguments: argparse.Namespace) -> None:
    from bot.operate import setup

    if settings := setup.run(yes=arguments.yes):
        from bot import process

        print("Starting. Ctrl-C stops the bot, and its games are kept.", flush=True)
        process.run(settings)


def status(arguments: argparse.Namespace) -> None:
    from bot.operate import status

    status.show(config.load())


def invite(arguments: argparse.Namespace) -> None:
    import asyncio

    from bot.chat import permissions, preflight

    application = int(asyncio.run(preflight.application(config.load()))["id"])
    print(f"Add it to a server: {permissions.invite_link(application)}")
    print(f"Add it to your own account, to play in any DM: {permissions.account_link(application)}")


def doctor(arguments: argparse.Namespace) -> None:
    import asyncio

    from bot.operate.doctor import examine

    asyncio.run(examine(config.load()))


def selftest(arguments: argparse.Namespace) -> None:
    import asyncio

    from bot.selftest import trial

    asyncio.run(trial.run(config.load(), arguments.channel))


def check_file(arguments: argparse.Namespace) -> None:
    from bot.check_file import verdict

    print(verdict(arguments.library, arguments.file, arguments.language))


def backup(arguments: argparse.Namespace) -> None:
    from bot.operate import upkeep

    upkeep.back_up(config.load(), arguments.target, of_playground=arguments.playground)


def restore(arguments: argparse.Namespace) -> None:
    from bot.operate import upkeep

    upkeep.restore(config.load(), arguments.file, of_playground=arguments.playground)


def reset_pins(arguments: argparse.Namespace) -> None:
    from bot.operate import upkeep

    upkeep.reset_pins(config.load(), of_playground=arguments.playground)


def version(arguments: argparse.Namespace) -> None:
    from bot.operate.version import version

    print(f"Parlour {version()}")


def playground(arguments: argparse.Namespace) -> None:
    from bot.playground import launch

    launch.run(config.load(), arguments.port, kids=arguments.kids, share=arguments.share, browser=arguments.browser)


def run_or_play(arguments: argparse.Namespace) -> None:
    if config.load().token:
        run(arguments)
    else:
        print(f"There is no token, so this is the playground. Discord needs one:\n{config.HOW_TO_GET_A_TOKEN}")
        playground(parser().parse_args(["playground"]))


def channel_id(typed: str) -> int:
    """From the id itself, the channel's link, or its mention."""
    found = re.fullmatch(r"(?:<#|https://\S+?/channels/[0-9]+/)?([0-9]{15,19})(?:>|/[0-9]*)?", typed.strip())
    if not found:
        raise argparse.ArgumentTypeError("give the channel's id or link (right-click the channel, Copy Link)")
    return int(found[1])


def add_file_checks(verbs: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    """A verb for each kind of file that a game takes. This loads every cog, which is slow."""
    import asyncio

    from bot.check_file import libraries
    from games.core.languages import ENGLISH, LANGUAGES

    for library in asyncio.run(libraries()):
        summary = f"try a file as `/settings add-{library.noun}` would, and store nothing"
        command = verbs.add_parser(f"check-{library.noun}", help=summary, description=summary)
        command.set_defaults(verb=check_file, serves=False, library=library)
        command.add_argument("file", type=Path)
        command.add_argument("--language", choices=LANGUAGES, default=ENGLISH, help="the server's (default: en)")


def parser(first_word: str = "") -> argparse.ArgumentParser:
    parlour = argparse.ArgumentParser(
        prog="parlour",
        description="Games for Discord.",
        epilog="Settings come from the environment, or else from .env in the working folder.",
    )
    parlour.set_defaults(verb=run_or_play, serves=True)
    parlour.add_argument("--version", action="store_const", dest="verb", const=version, help="show the version")
    verbs = parlour.add_subparsers(title="verbs", metavar="VERB")

    def add(
        verb: Callable[[argparse.Namespace], None], summary: str, *, serves: bool = False
    ) -> argparse.ArgumentParser:
        """One that `serves` goes on until it is stopped, so stopping it is no failure."""
        command = verbs.add_parser(verb.__name__.replace("_", "-"), help=summary, description=summary)
        command.set_defaults(verb=verb, serves=serves)
        return command

    add(setup, "connect to Discord: save a token, set up the application, and print its link").add_argument(
        "--yes", action="store_true", help="ask nothing: use DISCORD_TOKEN, make the changes, and do not start the bot"
    )
    add(run, "run the bot", serves=True)
    add(status, "tell whether the bot is working; the exit status is 0 if it is")
    page = add(playground, "play in a browser, with no token", serves=True)
    page.add_argument("--port", type=int, default=8765, help="where to listen (default: 8765; 0 for any free one)")
    page.add_argument("--kids", action="store_true", help="show only the lessons, full screen, for a young child")
    page.add_argument("--share", action="store_true", help="let phones and tablets on your network join, by a QR code")
    page.add_argument("--no-browser", dest="browser", action="store_false", help="do not open the page")
    add(invite, "print the links that add the bot to a server and to an account")
    add(doctor, "check the set-up, and say how to mend it")
    add(selftest, "try what the bot needs of Discord in a channel, and clean up").add_argument(
        "channel", type=channel_id, metavar="CHANNEL_ID", help="a text channel's id or link"
    )
    saving = add(backup, "copy the database, even while the bot runs")
    saving.add_argument("target", nargs="?", help="a new file, or a folder (default: backups, in the data folder)")
    restoring = add(restore, "bring back a backup, and keep the database that it replaces")
    restoring.add_argument("file", type=Path, help="a backup's path, or its name in the data folder's backups")
    for command in (saving, restoring, add(reset_pins, "remove every teacher's PIN, for one who has forgotten theirs")):
        command.add_argument("--playground", action="store_true", help="the playground's, and not the Discord bot's")
    if first_word.startswith("check-"):
        add_file_checks(verbs)
    else:
        verbs.add_parser("check-KIND", help="try a file as `/settings add-KIND` would, as in `check-words FILE`")
    return parlour


def show_progress() -> None:
    """On standard error. The bot replaces this with its log."""
    handler = logging.StreamHandler()
    handler.addFilter(logging.Filter("bot"))
    logging.basicConfig(level=logging.INFO, format="%(message)s", handlers=[handler])


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    serves = False
    if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows, a log file's code page may lack a letter of a name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        signals.on_stop(signal.default_int_handler)  # a shell starts a background job with SIGINT ignored
        arguments = parser(*words[:1]).parse_args(words)
        serves = arguments.serves
        show_progress()
        arguments.verb(arguments)
    except Fatal as error:
        print(f"parlour: {error}", file=sys.stderr)
        return 1
    except (KeyboardInterrupt, EOFError):  # Ctrl-C, or Ctrl-D at a question
        return 0 if serves else INTERRUPTED
    return 0
