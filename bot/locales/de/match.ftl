# Model-translated. No native speaker has checked it.

match-name = Match
join-match-first = Dieses Spiel gehört zu einem Match. Drück „Tisch“ und dann „Mitspielen“.
no-round-to-move-in = Du hast gerade kein Spiel, in dem du ziehen kannst. Auf dem Spielfeld des Matches steht, was zu drücken ist.
no-hints-in-matches = In einem Match gibt es keine Tipps.

## Options

match-game-mixed = Gemischt
mode-race = Rennen
mode-hosted = Reihum vorgeben
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
menu-mode = Modus: { $value }
match-menu = Match starten
match-about = Ein Spieleabend für 2 bis 50, oder Runden eines Spiels, mit Punkten und Siegerpodest.
match-pick = Wähle ein Spiel, um die Lobby zu öffnen.
match-rules =
    .night = Wortrennen, Quizfragen und dreiste Lügen: etwa zwanzig Minuten, eine Wertung, ein Sieg. Die letzte Runde zählt doppelt.
    .race = Alle bekommen dasselbe Rätsel, auf einer privaten Karte. Die Besten erhalten 5, 3 und 2 Punkte, dann 1. Wer es nicht löst, punktet ab der Hälfte trotzdem.
    .hosted = Jeder gibt ein Geheimnis vor, und die anderen raten reihum. Wird es gelöst, bringt jeder Fehlversuch 1 Punkt: also schwer, aber fair. Wer es nennt, bekommt 5.

## Buttons

match-button =
    .begin = Beginnen
    .play = Spielen
    .next = Nächste Runde
    .podium = Siegerpodest
    .watch = Zuschauen
    .ratings = Wertungen
    .secret = Geheimnis eingeben
    .rematch = Revanche

## The lobby

match-title = ## 🏁 { $game }
match-rounds = { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
match-lobby-alt = Die Mitspieler, jeder mit einem Tier als Spielfigur. Mitspieler: { $count }.
match-lobby-join = ▶ Drück **Mitspielen**. Ab { $fewest } Leuten kann es losgehen.
match-lobby-moderator = ▶ Drück **Mitspielen**. Wenn alle da sind, drückt ein Moderator oder { $who } auf **Beginnen**.
match-lobby-ready = ▶ Drück **Mitspielen**. Wenn alle da sind, drückt { $who } auf **Beginnen**.
match-joined = { $who } spielt im Match mit.

## A round

match-round = Runde { $round } von { $rounds }
match-secret-number = Geheimnis { $number } von { $count }
match-heading = ### 🏁 { $round } · { $game }
match-press-play = ▶ Drück **Spielen** für deine eigene Karte. Nachzügler sind willkommen. Die Runde endet { $ends }.
    .closed = ▶ Drück **Spielen** für deine eigene Karte. Die Runde endet { $ends }.
match-racers =
    .solved = ⭐ Gelöst: { $players }
    .out = ❌ Raus: { $players }
    .playing = ⏳ Noch dabei: { $players }
    .not-started = 💤 Nicht gestartet: { $players }
match-track-alt = Eine Rennbahn mit einer Spur pro Person. Von vorn: { $players }.
match-track-empty-alt = Eine Rennbahn, alle stehen am Start.
match-card-running = -# 🏁 Nur du siehst diese Karte. Die Runde endet { $ends }.
match-card-solved = 🏁 **Du bist im Ziel!** Verrate nichts. Die Punkte gibt es, wenn alle fertig sind, spätestens { $ends }.
match-card-lost = ❌ Diesmal hast du es nicht gelöst. Die Antwort siehst du am Ende der Runde. Verfolge bis dahin das Rennen auf dem Spielfeld.
match-card-round-over = 🏁 Die Runde ist vorbei. Die Punkte stehen auf dem Spielfeld des Matches.
match-card-place =
    ## { $medal } Platz { $place }
    { $who }: { $points }

## Secrets

match-give-secret = ▶ Drück **Geheimnis eingeben**, oder schick mir deins per DM. Was zuerst kommt, wird zuerst gespielt.
match-waiting-for = ⏳ Wir warten auf { $players }. Kommt kein Geheimnis, geht es { $ends } ohne weiter.
match-host-of = { $who } ({ $game })
match-secrets-wanted = -# 🤫 Mir fehlt noch ein Geheimnis von { $players }. Das geht schon jetzt, auch per DM.
match-secret-queued = Notiert: { $secret }. Es wird gespielt, wenn es an der Reihe ist.
match-host-can-claim = -# Rät niemand, kann der Gastgeber { $opens } den Sieg beanspruchen, unter **Tisch**.
match-passed-over = ⌛ Von { $players } kam kein Geheimnis, also ging das Match weiter.

## How a round went

match-secret-was = 🔑 Die Lösung war **{ $secret }**.
match-secrets-were = -# 🔑 Die Lösungen: { $secret }
match-round-winner = ⭐ { $who } holt die Runde: { $result }.
match-quickest = ⚡ { $who } war am schnellsten: { $time }.
match-last-life = 😅 Mit dem allerletzten Leben: { $players }!
match-out-of-time = ⌛ Für { $players } lief die Zeit ab.
match-nobody-solved = 🙈 Niemand hat es gelöst.
match-closest = 🤏 { $who } war am nächsten dran.
match-overtook = 📈 { $who } überholt { $players }.
match-solved-by = ⭐ { $who } hat das Geheimnis von { $host } gelöst, { $misses ->
        [0] ganz ohne Fehlversuch!
        [one] nach einem Fehlversuch.
       *[other] nach { $misses } Fehlversuchen.
    }
match-press-next = ▶ Jeder Mitspieler kann **Nächste Runde** drücken.

## Points

match-scores = Punktestand
match-scores-alt = Ein Balken mit den Punkten jeder Person, wie in der Liste unten.
match-points = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
match-line = `{ $place }.` { $entry }
match-total = { $who }: { $points }
match-has-left = ausgestiegen
match-gave-no-secret = Geheimnis fehlte

## The end

match-final = Endstand
match-won = ## 🏆 { $players } gewinnt das Match!
match-shared = ## 🏆 { $players } teilen sich den Sieg!
match-podium-alt = Ein Siegerpodest im Konfetti. Ganz oben: { $players }.
match-deserted = Das Match ist früher zu Ende, weil die anderen gegangen sind. Wer bis zum Schluss bleibt, gewinnt.
match-called-off = 🏁 Das Match war zu Ende, bevor eine Runde fertig war. Niemand hat Punkte.

## Refusals

match-race-only = Bei diesem Spiel gibt es kein Geheimnis vorzugeben. Es geht nur als Rennen.
match-not-yours-to-begin = { $who } beginnt dieses Match, sobald alle dabei sind. Sonst kannst du es { $opens }.
match-skip-too-soon = Im Match kann nur die Moderation die Zeit anderer verkürzen. Sie endet { $ends }.
match-join-first = Du bist nicht in diesem Match. Mit `/game join` steigst du ein.
match-is-back = { $who } ist zurück.
match-away = -# 💤 { $players }: Wer **Mitspielen** drückt, auf den wird wieder gewartet.
match-already-in = Du bist schon in diesem Match.
match-full = Dieses Match ist voll: Es hat Platz für { $most }. Starte ein weiteres in einem neuen Thread.
match-round-over = Diese Runde ist vorbei, der Zug zählt nicht. Auf dem Spielfeld des Matches steht, wie es weitergeht.
match-no-secret-wanted = Dieses Match braucht gerade kein Geheimnis von dir.
match-needs-more = Dieses Match braucht { $fewest } Leute. Bitte jemanden, „Mitspielen“ zu drücken.

## Stopping

match-paused = { $who } hat das Match pausiert. Alle, die mitspielen, können es fortsetzen. Erneutes Stoppen gilt als Verlassen.
match-pause-wanted = { $who } pausiert das Match, kurz bevor die Antwort gezeigt wird. Erneutes Stoppen gilt als Verlassen.
match-pause-coming = Das Match pausiert, kurz bevor die Antwort gezeigt wird.
match-stopped-twice = { $who } hat das Match zum zweiten Mal angehalten. Das gilt als Aussteigen.
match-silent-removed = { $whom } hat nicht mehr geantwortet, und { $who } hat weitergemacht.
match-nobody-scored = 🏁 Niemand hat gepunktet, also hat dieses Match keinen Sieger.
match-round-called-off = Dieses Geheimnis wurde abgesagt, weil sein Gastgeber die eigenen Daten löschen ließ.
match-podium-next = 🏆 Das Siegerpodest kommt { $ends }.
match-double = ✨ doppelte Punkte
match-up-next = ▶ Als Nächstes: **{ $game }**. { $about } Alle, die mitspielen, können **Nächste Runde** drücken.
    .double = ▶ Zum Schluss: **{ $game }**, mit **doppelten Punkten**! Alle, die mitspielen, können **Nächste Runde** drücken.
match-remove = { $who } entfernen
match-end-round = Diese Runde beenden
match-removed = { $who } hat { $whom } aus dem Match entfernt.
match-round-ended = { $who } hat die Runde beendet.
match-was-removed = Du wurdest aus diesem Match entfernt. Das nächste steht dir offen.
match-too-hard = 🙈 Niemand hat es gelöst, also bekommt { $host } nichts, und alle anderen 1 Punkt.
match-watching = -# 👀 { $who }: { $tries }
match-wildest = 🤪 Die wildesten Tipps: { $words }
match-wild-word = { $word } ({ $who })
match-ratings-title = ### 📈 Wertungen: { $games }

## Game night, teams and the lobby's menus

match-game-night = Spieleabend
match-menu-of =
    .game = Spiel: { $value }
    .list = Liste: { $value }
    .rounds = Länge: { $value }
    .teams = Teams: { $value }
match-any-list = Von allem etwas
match-parts = { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    }
match-whole-night = Der ganze Abend
match-no-teams = Alle für sich
match-teams = { $count } Teams
team-0 = Team Fuchs
team-1 = Team Eule
team-2 = Team Bär
team-3 = Team Wal
match-lobby-anyone = ▶ Drück **Mitspielen**. Wenn alle da sind, drückt jemand von euch **Beginnen**.
match-lobby-closes = -# Beginnt niemand, schließt diese Lobby { $ends }.
match-lobby-closed = 🏁 Niemand hat dieses Match begonnen, also ist die Lobby geschlossen.
match-lobby-alone = -# Niemand da? Spiel unter `/play` eine Partie „Nur ich“, und fordere dann den Kanal heraus.
match-has-begun = Das Match hat begonnen, also lässt sich das nicht mehr ändern.
match-too-many = Dieses Spiel geht mit bis zu { $most } Leuten, und es sind schon mehr dabei.
match-no-hosted-teams = Wenn ihr reihum Geheimnisse vorgebt, gibt es keine Teams. Lass eins von beiden weg.

## Challenges

challenge-name = Herausforderung
challenge-button = Kanal herausfordern
challenge-title = ### 📣 { $who } fordert euch heraus: { $game }
challenge-how = ▶ Drück **Spielen**, und versuch dasselbe Geheimnis, einmal, auf deiner Karte. Die Lösung verrate ich { $ends }.
challenge-over = ### 📣 Die Herausforderung „{ $game }“ von { $who } ist vorbei
challenge-alt = Eine Rennbahn mit einer Spur pro Person, wie in der Liste darunter.
challenge-playing = spielt noch
challenge-unsolved = nicht gelöst
challenge-running = -# 🏁 Nur du siehst diese Karte. Die Herausforderung endet { $ends }.
challenge-solved = 🏁 **Du stehst in der Tabelle!** Verrate nichts: Die Herausforderung endet { $ends }.
challenge-is-yours = Das ist deine eigene Herausforderung, und dein Ergebnis steht schon in der Tabelle.
challenge-made-already = Aus diesem Spiel hast du schon eine Herausforderung gemacht.

## Schedules

weekday-monday = Montag
weekday-tuesday = Dienstag
weekday-wednesday = Mittwoch
weekday-thursday = Donnerstag
weekday-friday = Freitag
weekday-saturday = Samstag
weekday-sunday = Sonntag
schedule-title = ## 🗓️ { $game }
schedule-when = <t:{ $at }:F> · { $soon }
    .weekly = <t:{ $at }:F> · { $soon } · jede Woche
schedule-people = 🙋 Dabei ({ $count }): { $players }
schedule-nobody = 🙋 Noch ist niemand dabei. Mach den Anfang!
schedule-how = -# Dann öffne ich hier die Lobby und pinge alle, die dabei sind.
schedule-button =
    .in = Bin dabei
    .out = Doch nicht
    .cancel = Absagen
schedule-ping = 🎉 { $players }: Zeit für „{ $game }“! Jemand von euch drückt Beginnen.
schedule-opened = 🗓️ { $game }: Die Lobby wurde geöffnet. { $link }
schedule-skipped = 🗓️ „{ $game }“ fiel diesmal aus, weil ich die Lobby nicht binnen einer Stunde öffnen konnte.
schedule-cancelled = 🗓️ { $who } hat dieses Match abgesagt, auch für die nächsten Wochen.
schedule-gone = Dieser Termin ist vorbei oder wurde abgesagt.
schedule-forbidden = Dafür braucht es die Berechtigung „Events verwalten“ oder „Server verwalten“.
schedule-needs-bot = Um von selbst eine Lobby zu öffnen, muss ich auf dem Server sein und in diesem Kanal schreiben dürfen.
schedule-too-many = Ein Server kann { $most } geplante Matches haben. Sag erst eins ab.
