"""Pictures and words that could be mistaken for each other, and so never meet. The groups are model-labelled."""

import unicodedata
from functools import lru_cache

from games.core.languages import ENGLISH, nouns
from games.learn.state import PHOTO, Art

GROUPS = """
    🥩 🍔 🌭 🌮, 🍬 🍭 🍫, 🎂 🥧 🍩 🥞 🍪, 🍞 🥐 🥨 🥪 🍔 🌭, 🥔 🍟, 🌽 🍿 🌾, 🫘 🫛 🥜, 🍚 🍣,
    🍣 🐟 🐳, 🍽 🍝 🥗 🥞 🥧, 🧈 🧀, 🧀 🍕 🍔, 🍊 🍋, 🫒 🍇, 🍼 🥛 🫙 🍯 🧃 ☕ 🫖, 🥚 🪺, 🎂 🕯,
    🥕 ⛄, 🍫 🍩 🍪, 🥗 🥒, 🌭 🐕, 👟 👢 ⛸ 🛹, 🎩 👑 ⛄ 🧙‍♂ 👨‍🍳 👩‍🌾 👮‍♀ 👨‍🚒, 👕 🧥 👗,
    👜 🧳 🧺, 💎 💍, 🪙 🏅 🏆, 📦 🎁 🎀, 👁 👓 🔍, 🧣 ⛄, ☂ 🪂, 🚗 🚚 🚑 🚌, 🚲 🏍 🛴,
    🛞 ⚙ 🎡 🚲 🚗 🚜 🦽, 🚀 🛰 ✈ 🛸, 👽 🛸, 🚀 🧑‍🚀, 🏠 🏰 🏥 🏭 ⛺, 🗼 🏰, 🌉 🛣, 🛝 🎢,
    🏥 🚑 👩‍⚕, ☀ ⭐, ⭐ 🪄, ❄ 🧊 ⛄ 🍦, 💧 🌊 🚿 ⛲, 🔥 🕯 👨‍🚒 🧯, ☁ ⚡ 🌪 🌈, 🏔 🏝,
    🏝 🌳 🍁 🪵, 🏝 ☀ 🌊, 🌹 🌻, 🌍 🗺, 🌍 ⚽ 🎈, ⚽ 🥅, ⚽ 🧶, 💡 🔦, 📺 💻 📻, 🚿 🛁, 🚽 🧻,
    🧼 🫧 🧽 🛁, 🛋 🪑 🦽 🛏, 🗑 🪣 🧺 🛒, 🔔 ⏰ ⌛, ✉ 📫, 📖 📰, 🎹 🪗, 📌 🪡 📎, 🪝 ⚓, 🔑 🔧,
    🚪 🪟 🏠, 🐝 🪰, 🐜 🕷 🦗, 🐚 🐌 🐢, 🕸 🕷, 🐎 🦄 🦓, 🐻 🐼 🐨, 🐈 🦁 🐯, 🐕 🦊, 🐉 🦕 🐊,
    🐍 🪱, 🦆 🦢, 🐔 🦃 🦚, 🐙 🪼, 🦀 🦂, 🦝 🦨 🐿, 🐒 🦥, 🦴 💀 🦷, 🦷 🪥 👄, 👄 💄, ✋ 💪 🧤,
    🦵 🦶 🧦, 🪄 🧙‍♂ 🧚 🧞, 👻 💀, 🧜‍♀ 🐟, 🧛 🦇, 🥷 🗡, 🤡 🎭, 👩‍🌾 🌾,
    👨 🤴 😢 😠 🤒 🙂 😴 🏃 🏊, 👸 🤴, 😴 🛏 🌙, 🍳 🥚, 🍳 🍴 🥄 🍽 ☕, 🧢 🎩, 🥫 🫙 🗑 ☕, 🖊 📌, 🐛 🐜 🐝 🐌 🐍, 🥅 🕸,
    🛖 ⛺ 🏠, 🚐 🚌 🚗 🚚, 🚢 ⛵, 🐤 🐔 🦆, 🪴 🌳 🌵 🌹 🍄 🌽, 👏 ✋ 💪, 🛑 ✋, 🌧 ⛈ 💧 🌊, ✉ 📫, 🐐 🐑, 🐐 📯, 🦈 🐟,
    📯 🪈 🎵, ✉ 🎵, 🩳 👗, 🧁 🎂, 🧁 ☕, 🏊 🌊, 🏊 🐟 🦈, 🏊 🦆, 🪨 🧱, 🏃 🦵, ⛓ 🔒, 🙂 🦷, 🛷 🛝 ⛸, 🛒 🛷, 🥛 ☕, 🛁 🧼
"""
# One's name also means the other, in a shipped language: a French "trombone" is a paperclip and an instrument.
HOMONYMS = """
    🎀 🎻, 💍 🔔, 💍 ☎, 🪰 ✈, 🌊 ✋, ⚖ 🐟, ☕ 🏆, ⛺ 🛒, 🕯 ⛵, 🪚 🏔, 🪶 ✏, 🪣 🎲 🧊, 🪁 ⭐, 🧜‍♀ 🚑, 🎟 🚪,
    📎 🎺, 🪄 🍞, 🪄 🥁, 🍦 🪞, 🗺 🎟, 🍁 📰, 📌 🐞, 🪙 🧩, 🕸 🎨, 🕸 ⛺, 🪝 🧶, 🔒 🏰, 🍐 💡, 🐉 🪁, 🥅 🚪, 🩹 🧱,
    🩹 🛣, 🪰 🎀
"""
# A word can be asked by ear. These are the English ones that spelling lists put side by side.
HOMOPHONES = """
    to too two, there their they're, your you're, its it's, whose who's, here hear, see sea, be bee, by buy bye,
    new knew, one won, for four, right write, sun son, blue blew, night knight, where wear, which witch, would wood,
    eight ate, i eye, our hour, not knot, so sew, meet meat, week weak, bear bare, pair pear, hair hare, stair stare,
    fair fare, flour flower, mail male, tail tale, sail sale, plain plane, main mane, rain rein reign, break brake,
    great grate, groan grown, peace piece, heel heal he'll, scene seen, weather whether, whole hole, threw through,
    road rode, dear deer, made maid, wait weight, way weigh, some sum, red read, berry bury, ball bawl, missed mist,
    past passed, guessed guest, heard herd, aloud allowed, steal steel, cereal serial, nose knows, toe tow, no know
"""
SOUNDALIKES = {word: frozenset(group.split()) for group in HOMOPHONES.split(",") for word in group.split()}
LOOKALIKES = [frozenset(group.split()) for group in f"{GROUPS}, {HOMONYMS}".split(",")]


def bare(art: Art) -> Art:
    """An emoji without the mark that keyboards add or leave out at will."""
    return art.replace("\ufe0f", "")


@lru_cache(maxsize=512)
def lookalikes(art: Art) -> frozenset[Art]:
    """The `bare` pictures that one could stand for. Unicode's name tells that 🐶, "dog face", is also a dog."""
    named = set() if art.startswith(PHOTO) else set(unicodedata.name(art[0], "").lower().split())
    selves = {bare(art), *(bare(noun.emoji) for noun in nouns(ENGLISH) if noun.word in named)}
    return frozenset(selves.union(*(group for group in LOOKALIKES if group & selves)))


def look_alike(one: Art, other: Art) -> bool:
    return bare(other) in lookalikes(one) or bare(one) in lookalikes(other)


def sound_alike(one: str, other: str) -> bool:
    return other.lower() in SOUNDALIKES.get(one.lower(), ())
