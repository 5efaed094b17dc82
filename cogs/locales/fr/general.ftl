# Model-translated. No native speaker has checked it.

command-play = Choisis un jeu
command-help = Comment jouer, et à quoi servent les commandes
command-language = Choisis la langue dans laquelle je te parle
    .language = Pour les réponses privées, les défis du jour et les leçons
    .language-name = langue
command-daily = Les défis du jour : les mêmes pour tout le monde, une fois par jour
    .game = Va directement à celui-ci
    .game-name = jeu
command-leaderboard = Les meilleurs joueurs de ce serveur
    .game = Quel jeu
    .game-name = jeu
    .difficulty = Quel niveau
    .difficulty-name = difficulté
    .by = Record (par défaut), forme récente, ou cote des matchs et des duels
    .by-name = critère
    .period = Depuis toujours (par défaut), ou ce mois-ci
    .period-name = période
command-stats = La fiche d’un joueur : cotes, badges, séries et rivaux
    .player = Joueur (par défaut : toi)
    .player-name = joueur

language-chosen = C’est noté, ta langue est : { $language }. Les plateaux des salons suivent la langue du serveur.
command-notify = Choisis quand je te préviens que c’est ton tour
    .pings = Dans les parties lentes seulement (par défaut), toujours ou jamais
    .pings-name = rappels
notify-slow = Parties lentes
notify-always = Toujours
notify-never = Jamais
notify-chosen =
    .slow = 🔔 Je te préviendrai quand ce sera ton tour dans une partie lente.
    .always = 🔔 Je te préviendrai quand ce sera ton tour dans une partie lente, et après 30 secondes en direct.
    .never = 🔕 Je ne te préviendrai pas de ton tour. `/game list` affiche les parties qui t’attendent.
