# Model-translated. No native speaker has checked it.

## The menu

menu-title = ## À quoi on joue ?
menu-status = Choisis un jeu
menu-alt = Une tuile par jeu : { $games }.
menu-line = { $emoji } **{ $game }** · { $about }
menu-game = ## { $emoji } { $game }
menu-empty = Tous les jeux sont désactivés sur ce serveur. Un admin peut les activer avec `/settings game`.
menu-daily = Défis du jour
menu-leaderboards = Classements
menu-leaderboard = Classement
menu-stats = Mes stats
menu-help = Aide
menu-privacy = Confidentialité
menu-back = Tous les jeux

welcome =
    ## Salut, moi c’est Parlour 👋
    Au programme : { $games }. Appuie sur le bouton ou tape `/play` pour commencer ; tes amis peuvent te rejoindre et jouer à tour de rôle.
    -# Admins : `/settings` permet de choisir la langue, les jeux et leurs salons.

help-title = ## Comment jouer
help-body =
    Appuie sur un jeu ci-dessous pour lire ses règles.
    ### Jouer à plusieurs
    `/match start` lance un match : plusieurs manches, des points et un podium.
    Il y a une seule partie commune à la fois par salon. Joue un coup pour la rejoindre ; ensuite, c’est chacun son tour. Si le salon est occupé, lance la tienne dans un nouveau fil, ou pour toi seul. Au rythme lent, un tour dure un jour et tu reçois un rappel (`/notify`).
    Le bouton « Table » permet de rejoindre, quitter, passer un tour ou arrêter. `/game show` réaffiche le plateau, et `/game list` retrouve tes parties en cours. Chaque coup est enregistré.
    ### Et aussi
    `/daily` propose les défis du jour, `/leaderboard` et `/stats` donnent les scores, et `/language` change la langue dans laquelle je te parle.
help-credits = -# Émojis : Twemoji, © Twitter, Inc. et autres contributeurs, CC BY 4.0, convertis en images matricielles et redimensionnés. Police : Nunito, SIL OFL 1.1. Mots anglais : SCOWL, © Kevin Atkinson et autres.

## Scores

wins = { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
games-played = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }

leaderboard-title = ## 🏆 { $game } · { $variant }
leaderboard-alt = { $count ->
        [0] Un podium vide.
       *[other] Un podium, avec les premiers de la liste ci-dessous.
    }
leaderboard-line = `{ $rank }.` { $entry }
leaderboard-mean = moyenne : { $mean }
leaderboard-empty = Personne n’est encore dans ce classement. La première marche n’attend que toi !
leaderboard-unranked = { $who } n’y figure pas encore. Une victoire suffit.
leaderboard-by-score = -# Le record de chaque joueur, et la moyenne de ses { $recent } dernières parties. Seules comptent les parties en solo, sans indice ni secret choisi par quelqu’un d’autre ; les défis du jour ne comptent pas.
leaderboard-by-wins = -# Par nombre de victoires. Les parties avec un indice, ou lancées depuis une position choisie, ne comptent pas.
leaderboard-other-variant = Autres classements de ce jeu
leaderboard-other-game = Autre jeu

stats-title = ## 📊 { $who }
stats-none = { $who } n’a pas encore de résultats à montrer ici. `/play` lance une partie. Les leçons sont privées et figurent dans `/teacher progress`.
stats-game = { $emoji } **{ $game }** · { $facts }
stats-best = { $variant } : { $best }
stats-period = { $days } derniers jours
stats-won = Gagnées
stats-not-won = Non gagnées
stats-alt = Un diagramme en barres des { $days } derniers jours. Parties jouées : { $played }. Parties gagnées : { $won }.

## Daily puzzles

daily-title =
    ## 📅 Les défis du jour
    Les mêmes pour tout le monde, avec une seule chance pour chacun. Personne d’autre ne voit ton plateau.
daily-waiting = n’attend que toi
daily-won = réussi ✅
daily-lost = raté pour aujourd’hui
daily-streak = 🔥 { $days ->
        [one] série de { $days } jour
       *[other] série de { $days } jours
    }
daily-next = -# Nouveaux défis { $when }.
daily-none = Les jeux qui ont un défi du jour sont désactivés sur ce serveur.
daily-note = -# Le défi du { $date }. `/daily` le fait revenir.
daily-over = -# Le défi du { $date }.
daily-shared = { $who } a tenté le défi « { $game } » du { $date }.
daily-solved = Réussi : { $score }
daily-unsolved = Raté, cette fois
daily-try = Tenter le défi du jour
daily-late = -# Le défi du { $date }. Son jour est passé : il ne compte plus pour une série.
badge-earned = { $emoji } Nouveau badge pour { $players } : **{ $badge }**. { $how }
new-ratings = 📈 Classements : { $changes }
