# Model-translated. No native speaker has checked it.

command-musketeers = Drei Musketiere gegen die Wachen des Kardinals, auf 5 mal 5 Feldern
command-musketeers-start = Spiele gegen den Computer oder fordere jemanden heraus
    .side = Deine Seite (ohne Angabe die Musketiere)
    .side-name = seite
    .level = Wie gut der Computer spielt (ohne Angabe Leicht)
    .level-name = stufe
    .opponent = Wen du statt des Computers herausforderst
    .opponent-name = gegner
    .position = Startstellung: 25-mal M, R oder -, Reihe für Reihe, ein Leerzeichen und wer zieht, M oder R
    .position-name = stellung
command-musketeers-move = Mach einen Zug
    .move = Ein Feld und eine Richtung, oder zwei Felder: A5 links, A5 A4
    .move-name = zug
command-musketeers-hint = Frag nach dem besten Zug (die Partie zählt dann nicht für die Bestenliste)
