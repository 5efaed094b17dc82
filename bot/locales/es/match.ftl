# Model-translated. No native speaker has checked it.

match-name = Torneo
join-match-first = Esta partida es parte de un torneo. Pulsa «Mesa» y luego «Unirme» para jugar.
no-round-to-move-in = Ahora mismo no tienes ninguna partida en la que jugar. El tablero del torneo dice qué pulsar.
no-hints-in-matches = En un torneo no hay pistas.
