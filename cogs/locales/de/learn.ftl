# Model-translated. No native speaker has checked it.

command-learn = Lektionen für alle, die lesen oder eine Sprache lernen
command-learn-start = Starte eine Lektion, die nur du siehst
    .game = Welche Lektion (ohne Angabe wählst du aus Bildern)
    .game-name = lektion
    .level = Leicht, wenn du nichts angibst (die Stufe deiner Lehrkraft geht vor)
    .level-name = stufe
    .learner = Ein Spitzname, wenn mehrere mit diesem Konto lernen
    .learner-name = spitzname
    .language = Die Sprache der Wörter und der Tastatur (deine, wenn du nichts angibst)
    .language-name = sprache
command-learn-answer = Beantworte die Frage auf deiner Karte
    .text = Ein Wort, ein Buchstabe oder eine Zahl
    .text-name = text

learn-bad-nickname = „{ $name }“ geht nicht als Spitzname. Er braucht einen Buchstaben oder eine Ziffer und darf bis zu { $limit } Zeichen haben.
learn-account-full = Ein Konto fasst { $most } Lernende, darum wurde niemand hinzugefügt. Eine Lehrkraft schafft mit `/teacher remove` Platz.
learn-learner-gone = { $name } lernt nicht mehr mit diesem Konto. `/learn start` zeigt, wer dabei ist.
