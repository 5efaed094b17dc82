# Model-translated. No native speaker has checked it.

command-musketeers = Trois mousquetaires contre les gardes du cardinal, sur un plateau de 5 sur 5
command-musketeers-start = Joue contre l’ordinateur, ou défie un ami
    .side = Ton camp (les mousquetaires, par défaut)
    .side-name = camp
    .level = La force de l’ordinateur (Facile, par défaut)
    .level-name = niveau
    .opponent = Un ami à défier, à la place de l’ordinateur
    .opponent-name = adversaire
    .position = Le départ : 25 signes M, R et -, ligne par ligne, une espace et qui joue, M ou R
    .position-name = position
command-musketeers-move = Joue un coup
    .move = Une case et une direction, ou deux cases : A5 gauche, A5 A4
    .move-name = coup
command-musketeers-hint = Demande le meilleur coup (la partie sera alors hors classement)
