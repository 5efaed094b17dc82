# Model-translated. No native speaker has checked it.

command-mastermind = Knacke einen geheimen Code in zehn Versuchen
command-mastermind-start = Starte ein Spiel mit einem zufälligen Code
    .difficulty = Leicht: 4 Ziffern, 0-7. Mittel (Standard): 4, 0-9. Schwer: 5 Ziffern. Sehr schwer: 6
    .difficulty-name = schwierigkeit
command-mastermind-host = Gib einen geheimen Code vor, den die anderen knacken
    .difficulty = Leicht: 4 Ziffern, 0-7. Mittel (Standard): 4, 0-9. Schwer: 5 Ziffern. Sehr schwer: 6
    .difficulty-name = schwierigkeit
command-mastermind-guess = Errate den Code
    .code = Seine Ziffern, etwa 0527
    .code-name = code
command-mastermind-hint = Frag den Coach nach einem guten Versuch (nimmt das Spiel aus der Bestenliste)
