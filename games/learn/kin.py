"""Pictures that could be mistaken for each other, and so never meet in a question. The groups are model-labelled."""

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
    🦵 🦶 🧦, 🪄 🧙‍♂ 🧚 🧞, 👻 💀, 🧜‍♀ 🐟, 🧛 🦇, 🥷 🗡, 🤡 🎭, 👩‍🌾 🌾
"""
KIN = [frozenset(group.split()) for group in GROUPS.split(",")]


def bare(art: Art) -> Art:
    """An emoji without the mark that keyboards add or leave out at will."""
    return art.replace("\ufe0f", "")


@lru_cache(maxsize=512)
def kin(art: Art) -> frozenset[Art]:
    """The `bare` pictures that one could stand for. Unicode's name tells that 🐶, "dog face", is also a dog."""
    named = set() if art.startswith(PHOTO) else set(unicodedata.name(art[0], "").lower().split())
    selves = {bare(art), *(bare(noun.emoji) for noun in nouns(ENGLISH) if noun.word in named)}
    return frozenset(selves.union(*(group for group in KIN if group & selves)))


def are_kin(one: Art, other: Art) -> bool:
    return bare(other) in kin(one) or bare(one) in kin(other)
