# Model-translated. No native speaker has checked it.

command-hangman = Finde das geheime Wort, Buchstabe für Buchstabe
command-hangman-start = Starte ein Spiel mit einem zufälligen Wort
    .difficulty = Wie schwer das Wort ist (ohne Angabe: Mittel)
    .difficulty-name = schwierigkeit
    .category = Das Thema des Wortes oder eine Liste dieses Servers (ohne Angabe: irgendein Thema)
    .category-name = kategorie
command-hangman-host = Gib ein geheimes Wort vor, das die anderen raten
    .clue = Ein Hinweis, den alle sehen (nicht das Wort selbst!)
    .clue-name = hinweis
command-hangman-guess = Rate einen Buchstaben oder das ganze Wort
    .text = Ein Buchstabe oder das ganze Wort
    .text-name = text

command-settings-add-words = Füge dem Galgenmännchen eine eigene Wortliste dieses Servers hinzu
    .file = Eine Text- oder CSV-Datei: pro Zeile ein Wort oder eine Wendung, dahinter gern ein Hinweis
    .file-name = datei
    .name = Wie die Liste heißen soll (ohne Angabe: wie die Datei)
    .name-name = name
command-settings-remove-words = Entferne eine Wortliste dieses Servers
    .name = Welche Liste
    .name-name = name
