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
command-stats = Spiele, Siege, Bestwerte und Serien
    .player = Wessen Statistik (ohne Angabe: deine)
    .player-name = person

language-chosen = Ab jetzt spreche ich { $language } mit dir. Die Spielfelder in Kanälen richten sich nach der Sprache des Servers.
