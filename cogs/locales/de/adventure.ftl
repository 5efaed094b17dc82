# Model-translated. No native speaker has checked it.

command-adventure = Erkunde eine bebilderte Welt, allein oder mit Freunden
command-adventure-start = Brich zu einem Abenteuer auf
    .world = Wohin es geht (sonst Gullrock Light)
    .world-name = welt
    .seed = Für eine Zufallswelt: Dieselbe Zahl oder dasselbe Wort ergibt dieselbe Welt
    .seed-name = startwert
command-adventure-do = Tu etwas: „Norden“, „Alles nehmen“, „Karte“
    .command = Was du tust. Wähle einen Vorschlag oder sag es mit eigenen Worten
    .command-name = befehl
command-settings-add-world = Füge eine eigene Abenteuerwelt hinzu
    .file = Die Welt als TOML-Datei
    .file-name = datei
    .name = Ihr Name in der Liste (sonst der aus der Datei)
    .name-name = name
command-settings-remove-world = Entferne eine Abenteuerwelt dieses Servers
    .name = Die Welt, die entfernt wird
    .name-name = name
