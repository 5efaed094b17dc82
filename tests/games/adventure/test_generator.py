"""Random worlds: their parts, and what is made of them."""

import re
from collections import Counter
from functools import cache
from itertools import count, permutations, product
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from games.adventure import generator, outlook, solver
from games.adventure.building import build
from games.adventure.generator import parts, solutions
from games.adventure.plan import Plan
from games.adventure.state import Hero
from games.adventure.vocabulary import is_answer
from games.adventure.world import Trigger
from games.core.drawing import has_sprite
from tests.games.adventure.places import meets_requirements, plot_of, shared_puzzles, steps, walked
from tests.support.rules import english

SEEDS = [str(seed) for seed in range(36)]
draft = cache(generator.draft)


def of_sort(*sorts):
    chosen = [puzzle for puzzle in parts.puzzles() if puzzle.sort in sorts]
    return pytest.mark.parametrize("puzzle", chosen, ids=lambda puzzle: puzzle.name)


def route(seed):
    return steps(", ".join(draft(seed).walkthrough))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_world_is_an_ordinary_one_that_meets_the_requirements_and_is_won_by_replay(seed):
    plan = msgspec.convert(msgspec.to_builtins(draft(seed)), Plan)  # which holds it to an author's limits
    world = build(plan)
    quest = solver.replay(world, plan.walkthrough)
    assert meets_requirements(world) and quest.won
    assert quest.flags >= {flag for rule in world.rules for flag in rule.sets if not flag.startswith("ending")}
    assert not re.search(r"\{\w+\}", repr(plan))


def test_a_seed_always_gives_the_same_world():
    world = generator.generate("otter")
    assert world == generator.generate("otter")
    assert (world.name, world.par) == ("The Bell of Nettlebed", 41)


def test_there_are_plenty_of_parts_and_two_seeds_share_few():
    assert len(parts.settings()) >= 4 and len(parts.puzzles()) >= 30
    assert shared_puzzles(map(str, range(100))) <= 0.25


def test_a_plot_has_several_sorts_a_chain_of_trades_and_two_or_three_puzzles_open_at_once():
    for plot in map(plot_of, SEEDS):
        sorts = {node.puzzle.name: node.puzzle.sort for node in plot.nodes}
        assert len(sorts) == 7 and len(set(sorts.values())) >= 4
        assert any(node.puzzle.sort == sorts.get(node.prize) == "trade" for node in plot.nodes)
        assert all(len(wave) in (2, 3) for wave in plot.waves()[:-1])


def test_worlds_differ_in_their_mix_of_puzzles_and_in_the_length_of_an_order():
    assert len({tuple(sorted(node.puzzle.sort for node in plot_of(seed).nodes)) for seed in SEEDS}) >= 6
    assert {len(solutions.draw_order("abcdef", Random(seed))[0]) for seed in range(9)} == {4, 5}


@of_sort("code")
def test_the_clues_to_a_code_allow_no_other(puzzle):
    texts = [thing.text for thing in (*puzzle.room.things, *puzzle.clues)]
    texts = [text.replace("{prize}", "") for text in texts]
    assert {len(codes) for codes in codes_by_clues(texts).values()} == {1}
    assert len(codes_by_clues(texts[: -len(puzzle.clues)])) < 9**3, "the clues in other rooms are needed"


def codes_by_clues(texts):
    """For all that these texts could say, every code that would make them say it."""
    found = {}
    for code, words in every_code().items():
        found.setdefault("\n".join(texts).format_map(words), []).append(code)
    return found


@cache
def every_code():
    return {code: solutions.code_words(code) for code in product(range(1, 10), repeat=3)}


def test_the_clues_to_an_order_allow_no_other():
    for seed in range(50):
        order, clues = solutions.draw_order("abcdef", Random(seed))
        assert [each for each in permutations(order) if all(clue.holds(each) for clue in clues)] == [tuple(order)]


@of_sort("order")
def test_an_order_shows_each_of_its_clues_and_its_members(puzzle):
    written = repr(replace(puzzle, steps=[step.tries for step in puzzle.steps]))
    assert all(f"{{{word}}}" in written for word in ("clue1", "clue2", "clue3", "members"))


@of_sort("riddle")
def test_a_near_answer_to_a_riddle_is_not_taken_for_the_right_one(puzzle):
    for case in puzzle.cases:
        assert not [pair for pair in product(case.words["near"], case.words["answer"]) if is_answer(*pair)]


@of_sort("riddle", "trade", "use")
def test_a_solution_differs_by_seed(puzzle):
    assert len(puzzle.cases) >= 2


def seed_with(puzzle):
    return next(str(seed) for seed in count() if puzzle.name in generator.parts_of(str(seed)))


@of_sort("code", "order", "riddle", "trade", "use", "relay")
def test_following_the_hints_solves_a_puzzle_and_a_wrong_try_gets_its_own_answer(puzzle):
    world = build(draft(seed_with(puzzle)))
    play = walked(world=world)
    own = [rule for rule in world.rules if rule.hints and rule.sets[0].split("-")[0] == puzzle.name]
    own.sort(key=lambda rule: (bool(rule.gives), rule.sets))
    for rule in own:
        trigger = rule.triggers[0]
        target = world.thing(trigger.target).names[0]
        backpack = tuple(number for number, item in enumerate(world.items) if item.kind == "spell")
        play.state = replace(play.state, heroes=(Hero(rule.room, backpack=backpack + world.items_used_up(trigger)),))
        if puzzle.sort != "relay":
            wrong = f"say 100 to {target}" if trigger.words else f"put #{backpack[0]} on {target}"
            play.state = replace(play.state, revealed=frozenset({rule.room}))
            assert not re.search("Nothing comes|no reply|no interest", english(*play.do(wrong).private_reply.lines))
        answer = rule.hints[-1]
        assert target in answer and world.rooms[rule.room].name in answer
        if trigger.words:
            play.do("say " + re.search("answer (.*)", answer)[1])
        else:
            verb = re.search(r", and (\w+) it", answer)
            play.do(f"{verb[1]} {target}" if verb else answer.rpartition(" in the ")[0])
        assert rule.sets[0] in play.state.flags
    assert own[-1].gives[0] in play.state.heroes[0].backpack


@of_sort("order")
@pytest.mark.parametrize("wording", [("", ", ", " and "), ("ring ", " then ", " then "), ("say ", ", ", ", ")])
def test_an_order_can_be_given_in_any_words_and_a_wrong_one_fails(puzzle, wording):
    world = build(draft(seed_with(puzzle)))
    rule = next(rule for rule in world.rules if rule.sets == (puzzle.name,))
    order = rule.triggers[0].words.split()
    play = walked(world=world)
    play.state = replace(play.state, heroes=(Hero(rule.room),))
    verb, join, last_join = wording
    for tried in (order[::-1], order):
        play.do(verb + join.join(tried[:-1]) + last_join + tried[-1])
        assert (puzzle.name in play.state.flags) == (tried == order)


@of_sort("relay")
def test_a_relay_takes_two_players_in_its_two_rooms_no_journey(puzzle):
    world = build(draft(seed_with(puzzle)))
    own = {rule.sets: rule for rule in world.rules if rule.hints and rule.sets[0].startswith(puzzle.name)}
    there, away, back = (own[(puzzle.name + step,)] for step in ("-step-1", "-step-2", ""))
    play = walked(world=world, players=2)
    play.state = replace(play.state, heroes=(Hero(there.room), Hero(away.room)))
    for seat, rule in zip((0, 1, 0), (there, away, back), strict=True):
        trigger = rule.triggers[0]
        play.do(f"{trigger.verb} #{trigger.target} {trigger.words}", seat=seat)
    assert there.room == back.room != away.room
    assert puzzle.name in play.state.flags and play.state.moves == 0


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_party_of_four_wins_and_is_never_without_a_hint(seed):
    play = walked(world=build(draft(seed)), players=4)
    assert outlook.dead_end(play.state) is None
    for seat in (1, 2, 3):
        play.do("follow Ann", seat=seat)
    for step in route(seed):
        assert "Examine everything" not in english(*play.do("hint").private_reply.lines)
        if not re.fullmatch("use (?!.* on ).*", step):  # a party shares its wounds, and needs no health pack
            play.do(step)
        assert not play.state.stuck
    assert play.outcome.winners == (0, 1, 2, 3)


def test_every_tale_has_two_endings():
    for tale in (tale for setting in parts.settings() for tale in setting.tales):
        seed = next(str(seed) for seed in count() if tale.name in generator.parts_of(str(seed)))
        world = build(draft(seed))
        *before, _ = route(seed)
        play = walked(", ".join(before), world)
        ready = play.state
        endings = set()
        for button in play.do(f"x #{world.rooms[world.endpoint].things[0]}").private_reply.rows[0]:
            play.state = ready
            play.do(play.do(button.action).private_reply.rows[0][0].action)
            endings.add(play.outcome.detail["ending"])
        assert endings == {rule.label for rule in world.rules if Trigger("win") in rule.triggers} and len(endings) == 2


def test_every_part_has_its_picture():
    texts = [path.read_text("utf-8") for path in parts.FOLDER.glob("*/*.toml")]
    lines = [line for text in texts for line in re.findall(r"(?m)^(?:emoji|scenery) = .*", text)]
    assert [emoji for line in lines for emoji in re.findall('"(.*?)"', line) if not has_sprite(emoji)] == []


@pytest.mark.parametrize("setting", parts.settings(), ids=lambda setting: setting.places[0])
def test_no_two_parts_that_can_meet_have_one_name(setting):
    puzzles = parts.puzzles()
    for tale in setting.tales:
        rooms = [tale.start, tale.endpoint, *setting.rooms, *(puzzle.room for puzzle in puzzles)]
        items = [*tale.treasures, *setting.items, *(foe.weakness for foe in setting.foes)]
        items += [case.prop for puzzle in puzzles for case in puzzle.cases if case.prop]
        things = [*tale.traces, *(thing for room in rooms for thing in room.things)]
        things += [thing for puzzle in puzzles for thing in (*puzzle.clues, *puzzle.fixtures)]
        for named in (rooms, items + things):
            assert [name for name, uses in Counter(each.name for each in named).items() if uses > 1] == []


def test_the_last_thing_answers_a_pull_as_it_does_a_use():
    for world in map(generator.generate, ("663159", "149184")):
        last = next(rule for rule in world.rules if rule.label and rule.room == world.endpoint).triggers[0].target
        assert any(
            trigger.verb == "push" and trigger.target == last for rule in world.rules for trigger in rule.triggers
        )
