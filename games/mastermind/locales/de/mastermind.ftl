# Model-translated. No native speaker has checked it.

mastermind-name = Mastermind
mastermind-about = Knacke einen geheimen Zifferncode in zehn Versuchen.
mastermind-rules =
    Gib einen Code mit den Tasten ein, drücke „Raten“, um ihn zu schreiben, oder nutze `/mastermind guess`. Ziffern dürfen sich wiederholen, und du hast zehn Versuche.
    Jeder Versuch wird bewertet. **Richtige Stelle** zählt die Ziffern, die genau an ihrem Platz stehen. **Falsche Stelle** zählt die übrigen, die im Code vorkommen, aber woanders. Welche es sind, erfährst du nicht.
    Du kommst nicht weiter? `/mastermind hint` fragt den Coach und nimmt das Spiel aus der Bestenliste.
    Freunde können jederzeit einsteigen und abwechselnd raten. Mit `/mastermind host` wählst du den Code, und sie raten.
mastermind-score = { $score ->
        [one] { $score } Versuch
       *[other] { $score } Versuche
    }
mastermind-variant-easy = Leicht
mastermind-variant-medium = Mittel
mastermind-variant-hard = Schwer
mastermind-variant-very-hard = Sehr schwer
mastermind-host = Code vorgeben
mastermind-shape = { $length } Ziffern von 0 bis { $highest }
mastermind-mark = { $exact } an richtiger, { $near } an falscher Stelle

## The board

mastermind-begin = Ich habe einen Code versteckt: { $shape }, die sich wiederholen dürfen. Nutze die Tasten, oder drücke „Raten“, um zu schreiben.
mastermind-begin-hosted = { $host } hat einen Code versteckt: { $shape }, die sich wiederholen dürfen. Nutze die Tasten, oder drücke „Raten“, um zu schreiben.
mastermind-tried = { $who } hat { $guess } versucht: { $mark }.
mastermind-cracked = { $who } hat den Code geknackt: { $code }
mastermind-won = 🎉 { $winners } { $count ->
        [one] gewinnt und braucht
       *[other] gewinnen und brauchen
    } dafür { $score }!
mastermind-lost = Das war der letzte Versuch. Der Code war { $code }.
mastermind-host-wins = { $host } hat euch alle überlistet und gewinnt.
mastermind-line = { $number }. { $guess } { $mark }
mastermind-next = Versuch { $number } von { $most }: { $draft }
mastermind-source-random-org = Code von Random.org
mastermind-source-local = Code vom Bot erzeugt
mastermind-source-host = Vorgegeben von { $host }
mastermind-source-daily = Code des Tages
mastermind-hinted = 💡 Mit Tipp · Ohne Wertung
mastermind-guess = Raten
    .code = { $guess } raten
mastermind-erase = Löschen
mastermind-hint = Tipp
    .ranked = Tipp (ohne Wertung)
mastermind-guess-form = Errate den Code

## The coach

mastermind-hint-opening = 💡 Alle **{ $all }** Codes sind noch möglich.
mastermind-hint-fitting = 💡 **{ $count }** von { $all } Codes { $count ->
        [one] passt
       *[other] passen
    } noch.
mastermind-hint-certain = Es kann nur { $guess } sein.
mastermind-hint-candidate = Versuch es mit { $guess }. Das könnte der Code sein, und wenn nicht, engt die Bewertung das Feld ein.
mastermind-hint-probe = Versuch es mit { $guess }. Das kann nicht der Code sein, aber die Bewertung dürfte das Feld am schnellsten einengen.
mastermind-hint-unranks = -# Dieses Spiel zählt nicht mehr für die Bestenliste.
mastermind-left = { $count ->
        [one] 1 Code übrig
       *[other] { $count } Codes übrig
    }
mastermind-ruled-out = schon durch Versuch { $number } ausgeschlossen
mastermind-verdict-won = 🧠 { $count ->
        [one] Von { $all } Codes blieb nur einer übrig, und du hast ihn gefunden.
       *[other] Der letzte Versuch traf den richtigen von { $count } möglichen Codes.
    }
mastermind-verdict-lost = 🧠 { $count ->
        [one] Knapp: Von { $all } Codes blieb nur einer übrig.
       *[other] Von { $all } Codes blieben { $count } übrig.
    }

## The picture

mastermind-alt = Ein Mastermind-Brett nach { $count } von { $most } Versuchen.
mastermind-alt-last = { $board } Der letzte war { $guess }: { $mark }.
mastermind-status = Versuch { $number } von { $most }
    .won = Im { $count }. Versuch geknackt!
    .lost = Keine Versuche mehr
mastermind-legend =
    .exact = richtige Stelle
    .near = falsche Stelle
    .doomed = ausgeschlossen
mastermind-the-code = Der Code war

## Hosting

mastermind-enter-secret = Code eingeben
mastermind-secret-prompt = **Schick mir deinen geheimen Code als Direktnachricht**, oder drücke „Code eingeben“. Er braucht { $shape }, die sich wiederholen dürfen. Niemand sonst sieht ihn.
mastermind-secret-form = Dein geheimer Code

## Refusals

mastermind-expected = { $fault } Ein Code hat hier { $shape }, etwa { $example }.
mastermind-too-long = Das ist viel zu lang.
mastermind-not-digits = Das enthält etwas anderes als Ziffern.
mastermind-wrong-length = Das hat { $count ->
        [0] keine Ziffern
        [one] eine Ziffer
       *[other] { $count } Ziffern
    }.
mastermind-out-of-range = { $digits } { $count ->
        [one] ist
       *[other] sind
    } für diese Stufe zu hoch.
mastermind-repeat = { $guess } war schon Versuch { $number }: { $mark }. Nimm einen anderen Code.
mastermind-no-guess-used = { $reason } Das hat keinen Versuch gekostet.
mastermind-row-full = Die Reihe ist voll. Drücke „{ $guess } raten“, um sie zu spielen, oder „Löschen“, um sie zu ändern.
mastermind-keys-taken = { $who } ist am Zug und hat gerade die Tasten. Neu in diesem Spiel? Drücke „Raten“, um sofort einzusteigen.
mastermind-hint-not-yours = Ein Tipp würde das Spiel von jemand anderem aus der Bestenliste nehmen. Rate erst einmal mit, um einzusteigen.

## Badges

badge-mastermind-quick = Schnelldenker
    .how = Knacke einen zufälligen Code in höchstens vier Versuchen, ohne Tipp.
badge-mastermind-logician = Reine Logik
    .how = Lass nur einen Code übrig, ohne Tipp und ohne einen schon ausgeschlossenen Versuch.
badge-mastermind-one-in-a-million = Eins zu einer Million
    .how = Knacke einen sehr schweren zufälligen Code ohne Tipp.
badge-mastermind-last-guess = In letzter Sekunde
    .how = Knacke einen zufälligen Code im zehnten Versuch, ohne Tipp.
