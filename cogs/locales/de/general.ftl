# Model-translated. No native speaker has checked it.

command-play = Wähle ein Spiel
command-help = Wie gespielt wird und was die Befehle tun
command-language = Wähle die Sprache, in der ich mit dir rede
    .language = Für private Antworten, Tagesrätsel und Lektionen
    .language-name = sprache
command-daily = Die Rätsel des Tages: für alle dieselben, einmal am Tag
    .game = Direkt zu diesem Spiel
    .game-name = spiel
command-leaderboard = Die Besten auf diesem Server
    .game = Welches Spiel
    .game-name = spiel
    .difficulty = Welche Stufe
    .difficulty-name = schwierigkeit
    .by = Bestwert (Standard), aktuelle Form oder Wertung aus Matches und Duellen
    .by-name = sortierung
    .period = Gesamt (Standard) oder dieser Monat
    .period-name = zeitraum
command-stats = Die Karte einer Person: Wertungen, Abzeichen, Serien und Rivalen
    .player = Wer (Standard: du)
    .player-name = person

language-chosen = Ab jetzt spreche ich { $language } mit dir. Die Spielfelder in Kanälen richten sich nach der Sprache des Servers.
command-notify = Wähle, wann ich dich anpinge, wenn du dran bist
    .pings = Nur in langsamen Spielen (Standard), immer oder nie
notify-slow = Langsame Spiele
notify-always = Immer
notify-never = Nie
notify-chosen =
    .slow = 🔔 Ich pinge dich an, wenn du in einem langsamen Spiel dran bist.
    .always = 🔔 Ich pinge dich an, wenn du in einem langsamen Spiel dran bist, und in einem Live-Spiel nach 30 Sekunden.
    .never = 🔕 Ich pinge dich nicht an, wenn du dran bist. `/game list` zeigt die Spiele, die auf dich warten.
