# Model-translated. No native speaker has checked it.

match-name = Match
join-match-first = Cette partie fait partie d’un match. Appuie sur « Table », puis sur « Rejoindre » pour jouer.
no-round-to-move-in = Tu n’as pas de partie où jouer pour l’instant. Le plateau du match indique sur quoi appuyer.
no-hints-in-matches = Il n’y a pas d’indices dans un match.
