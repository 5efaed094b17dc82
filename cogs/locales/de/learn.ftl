# Model-translated. No native speaker has checked it.

command-learn = Lektionen für alle, die lesen oder eine Sprache lernen
command-learn-start = Starte eine Lektion, die nur du siehst
    .game = Welche Lektion oder Liste (ohne Angabe wählst du aus Bildern)
    .game-name = lektion
    .level = Leicht, wenn du nichts angibst (die Stufe deiner Lehrkraft geht vor)
    .level-name = stufe
    .learner = Ein Spitzname, wenn mehrere mit diesem Konto lernen
    .learner-name = spitzname
    .language = Die Sprache, die du lernst (Standard: deine)
    .language-name = sprache
    .meanings-in = Die Sprache der Übersetzungen (Standard: deine)
    .meanings-in-name = bedeutungen-auf
command-learn-answer = Beantworte die Frage auf deiner Karte
    .text = Ein Wort, ein Buchstabe oder eine Zahl
    .text-name = text

learn-account-full = Ein Konto fasst { $most } Lernende, darum wurde niemand hinzugefügt. Eine Lehrkraft schafft mit `/teacher remove` Platz.
learn-server-full = Ein Server fasst { $most } Lernende, darum wurde niemand hinzugefügt. Eine Lehrkraft schafft mit `/teacher remove` Platz.
learn-list-gone = Diese Liste ist leer oder wurde entfernt. `/learn start` zeigt die anderen Lektionen.
learn-learner-gone = { $name } lernt nicht mehr mit diesem Konto. `/learn start` zeigt, wer dabei ist.
