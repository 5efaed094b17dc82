# Model-translated. No native speaker has checked it.

musketeers-name = Die drei Musketiere
musketeers-about = Drei Degen gegen 22 Wachen. Fordere jemanden heraus, oder einen Computer, der perfekt spielen kann.
musketeers-rules =
    Die Musketiere beginnen und ziehen nur, indem sie eine Wache neben sich schlagen: links, rechts, oben oder unten. Dann zieht der Kardinal eine Wache auf ein freies Nachbarfeld.
    Der Kardinal will alle drei Musketiere in eine Reihe oder Spalte bringen. Kann vorher die Seite am Zug nicht ziehen, geht die Partie an die Musketiere.
    Drücke einen Zug oder tippe ihn mit `/musketeers move`: `A5 links` oder `A5 A4`. Ratlos? `/musketeers hint` gibt dir einen Tipp.
    Fordere jemanden mit der Option „gegner“ von `/musketeers start` heraus. Siege gegen den Computer zählen für die Bestenliste, außer mit Tipp oder aus einer vorgegebenen Stellung.
musketeers-score = { $score ->
        [one] { $score } Zug
       *[other] { $score } Züge
    }
musketeers-side-musketeers = Musketiere
musketeers-side-cardinal = Kardinal
musketeers-level-easy = Leicht
musketeers-level-medium = Mittel
musketeers-level-hard = Schwer
musketeers-level-perfect = Perfekt
musketeers-variant-easy-musketeers = Leicht, als Musketiere
musketeers-variant-easy-cardinal = Leicht, als Kardinal
musketeers-variant-medium-musketeers = Mittel, als Musketiere
musketeers-variant-medium-cardinal = Mittel, als Kardinal
musketeers-variant-hard-musketeers = Schwer, als Musketiere
musketeers-variant-hard-cardinal = Schwer, als Kardinal
musketeers-variant-perfect-musketeers = Perfekt, als Musketiere
musketeers-variant-perfect-cardinal = Perfekt, als Kardinal

## Moves. What is typed is read by `notation.py`, which has to know these words.

musketeers-left = { $cell } links
musketeers-up = { $cell } hoch
musketeers-down = { $cell } runter
musketeers-right = { $cell } rechts
musketeers-menu = Ziehe eine Wache
musketeers-menu-part = Ziehe eine Wache von { $first }–{ $last }

## The board

musketeers-computer = Computer
musketeers-computer-at = Computer ({ $level })
musketeers-begin = En garde!
musketeers-puzzle-musketeers = Du führst die Musketiere, und **nur ein Zug gewinnt**. Finde ihn und spiele die Partie zu Ende.
musketeers-puzzle-cardinal = Du bist der Kardinal, und **nur ein Zug gewinnt**. Finde ihn und spiele die Partie zu Ende.
musketeers-lesson =
    ⚔️ Die **Musketiere** ziehen nur, indem sie eine Wache neben sich schlagen, und gewinnen, wenn die Seite am Zug nicht ziehen kann.
    🛡️ Der **Kardinal** zieht eine Wache auf ein freies Nachbarfeld und gewinnt, wenn er alle drei in eine Reihe oder Spalte lockt.
musketeers-took = { $who } hat von { $origin } aus die Wache auf { $target } geschlagen.
musketeers-moved = { $who } hat eine Wache von { $origin } nach { $target } gezogen.
musketeers-sides =
    ⚔️ Musketiere: { $musketeers }
    🛡️ Kardinal: { $cardinal }
musketeers-pieces = Musketiere auf { $musketeers }. Wachen auf { $guards }.
musketeers-pieces-alone = Musketiere auf { $musketeers }. Keine Wache ist übrig.
musketeers-hinted = 💡 { $who } hat einen Tipp genommen
musketeers-given = Aus einer vorgegebenen Stellung
musketeers-unranked = Ohne Wertung

## A challenge

musketeers-challenge = { $starter } fordert { $friend } zum Duell! Nimmst du an?
musketeers-accept = Annehmen
musketeers-decline = Ablehnen
musketeers-declined = { $friend } hat die Herausforderung von { $starter } abgelehnt. Vielleicht ein andermal.
musketeers-called-off = Das Duell zwischen { $starter } und { $friend } ist abgesagt. Niemand hat verloren.

## Hints and resigning

musketeers-hint = Tipp
    .ranked = Tipp (ohne Wertung)
musketeers-hint-winning = 💡 Von hier aus kannst du den Sieg erzwingen. Spiele **{ $move }**.
musketeers-hint-losing = 💡 Versuche **{ $move }**. Den Sieg kannst du hier nicht erzwingen, aber das lässt der Gegenseite den meisten Raum für Fehler.
musketeers-hint-unranks = -# Dieses Spiel zählt nicht mehr für die Bestenliste.
musketeers-hint-unrates = -# Wenn du dieses Spiel gewinnst, wird es nicht gewertet.
musketeers-puzzle-no-hint = Im Tagesrätsel gibt es keine Tipps. Am Ende zeigt das Brett, wo die Partie gekippt ist.
musketeers-resign = Aufgeben
musketeers-sure-to-resign = Die Partie aufgeben? Das zählt als Niederlage. Zum Weiterspielen mach einfach deinen Zug.
musketeers-resign-now = Ja, ich gebe auf
musketeers-resigned = { $who } hat aufgegeben.

## The end

musketeers-in-line = Alle drei Musketiere stehen in einer Linie.
musketeers-stuck-musketeers = Kein Musketier kann eine Wache schlagen.
musketeers-stuck-cardinal = Der Kardinal hat keine Wache, die ziehen kann.
musketeers-won-musketeers = Die Musketiere gewinnen
musketeers-won-cardinal = Der Kardinal gewinnt
musketeers-victory = 🎉 **{ $verdict }!** Gut gespielt, { $who }.
musketeers-defeat = **{ $verdict }.** Diese Partie geht an den Computer.
musketeers-turned = 🔍 Die Partie kippte im Zug { $number }: { $who } spielte **{ $move }**, doch **{ $better }** hätte den Sieg festgehalten.
musketeers-never-turned = 🔍 Die Partie kippte nie: Bei bestem Spiel stand { $who } von Anfang bis Ende auf Gewinn.
musketeers-gave-up-a-win = 🔍 Zu früh aufgegeben: Bei bestem Spiel hätte { $who } von hier aus gewonnen.

## The picture

musketeers-status = Zug { $number }
musketeers-status-over = Partie beendet
musketeers-tag-to-move = am Zug
musketeers-tag-winner = Sieg
musketeers-last-move = Letzter Zug
musketeers-motto =
    Alle für einen,
    einer für alle!

## Refusals

musketeers-seats-taken = Diese Partie hat schon ihre zwei Seiten, aber du darfst gern zuschauen. Starte deine eigene mit `/musketeers start` in einem anderen Kanal oder einem Thread.
musketeers-wait = { $who } ist am Zug. Danach bist du dran.
musketeers-accept-first = Drücke zuerst „Annehmen“ oder „Ablehnen“.
musketeers-unanswered = Nur { $who } kann deine Herausforderung annehmen. Mit „Ablehnen“ ziehst du sie zurück.
musketeers-not-yourself = Du kannst dich nicht selbst herausfordern. Nenne jemand anderen, oder lass den Gegner weg, um gegen den Computer zu spielen.
musketeers-not-a-bot = Ein Bot kann keine Herausforderung annehmen. Nenne eine Person, oder lass den Gegner weg, um gegen den Computer zu spielen.
musketeers-not-in-dm = Niemand sonst sieht diesen Chat. Fordere in einem Kanal eines Servers heraus, oder lass den Gegner weg, um gegen den Computer zu spielen.
musketeers-unreadable = Das verstehe ich nicht als Zug. Nenne ein Feld und eine Richtung, etwa { $move }, oder zwei Felder, etwa { $cells }.
musketeers-no-such-cell = Es gibt kein Feld { $cell }. Die Reihen gehen von A bis E, die Spalten von 1 bis 5.
musketeers-no-musketeer = Auf { $cell } steht kein Musketier. Nimm einen, der ziehen kann: { $pieces }.
musketeers-no-guard = Auf { $cell } steht keine Wache. Nimm eine, die ziehen kann: { $pieces }.
musketeers-off-the-board = Von { $cell } aus führt das vom Brett. Versuche eine andere Richtung.
musketeers-not-adjacent = { $target } liegt nicht neben { $origin }. Ziehe ein Feld nach links, rechts, oben oder unten.
musketeers-must-capture = Auf { $cell } steht keine Wache, und ein Musketier zieht nur, indem er eine schlägt.
musketeers-occupied = { $cell } ist besetzt, und eine Wache zieht nur auf ein freies Feld.
musketeers-position-form = Eine Stellung besteht aus 25 Feldern, Reihe für Reihe: `M` für einen Musketier, `R` für eine Wache und `-` für ein freies Feld. Es folgen ein Leerzeichen und die Seite am Zug, `M` oder `R`. Die Grundstellung ist { $example }.
musketeers-position-too-long = Das ist viel zu lang für eine Stellung.
musketeers-position-stray = { $mark } bedeutet in einer Stellung nichts.
musketeers-position-length = Eine Stellung braucht mit der Seite am Zug 26 Zeichen, und diese hat { $length }.
musketeers-position-side = Diese Stellung endet nicht mit der Seite am Zug.
musketeers-position-count = Eine Stellung braucht drei Musketiere, und diese hat { $count }.
musketeers-position-lined = Diese Partie ist schon vorbei: Die drei Musketiere stehen in einer Linie. Stelle einen woanders hin.
musketeers-position-stuck = Diese Partie ist schon vorbei: Die Seite am Zug kann nicht ziehen. Ändere die Stellung oder die Seite am Zug.

## Badges

badge-musketeers-duellist = Duellant
    .how = Besiege jemanden im Duell bei Die drei Musketiere.
badge-musketeers-only-move = Der einzige Zug
    .how = Löse ein Tagesrätsel von Die drei Musketiere.
badge-musketeers-captain = Hauptmann
    .how = Besiege die Stufe Schwer bei Die drei Musketiere, von Anfang an und ohne Tipp.
badge-musketeers-giant-killer = Riesentöter
    .how = Besiege die Stufe Perfekt bei Die drei Musketiere, von Anfang an und ohne Tipp.
musketeers-level-or-opponent = Eine Stufe gibt es nur gegen den Computer. Lass die Stufe oder den Gegner weg.
