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
command-stats = Parties jouées, victoires, records et séries
    .player = Les stats de qui (les tiennes, par défaut)
    .player-name = joueur

language-chosen = C’est noté, ta langue est : { $language }. Les plateaux des salons suivent la langue du serveur.
