# Model-translated. No native speaker has checked it.

match-name = Match
join-match-first = Dieses Spiel gehört zu einem Match. Drück „Tisch“ und dann „Mitspielen“.
no-round-to-move-in = Du hast gerade kein Spiel, in dem du ziehen kannst. Auf dem Spielfeld des Matches steht, was zu drücken ist.
no-hints-in-matches = In einem Match gibt es keine Tipps.
