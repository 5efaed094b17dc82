# Model-translated. No native speaker has checked it.

## The menu

menu-title = ## Was spielen wir?
menu-status = Wähle ein Spiel
menu-alt = Eine Kachel für jedes Spiel: { $games }.
menu-line = { $emoji } **{ $game }** · { $about }
menu-game = ## { $emoji } { $game }
menu-empty = Auf diesem Server sind alle Spiele ausgeschaltet. Admins können sie mit `/settings game` einschalten.
menu-daily = Tagesrätsel
menu-leaderboards = Bestenlisten
menu-leaderboard = Bestenliste
menu-stats = Meine Statistik
menu-help = Hilfe
menu-privacy = Datenschutz
menu-back = Alle Spiele

welcome =
    ## Hallo, ich bin Parlour 👋
    Im Gepäck habe ich: { $games }. Drück den Button oder tippe `/play`, um loszulegen; Freunde können einsteigen, dann geht es reihum.
    -# Admins: Mit `/settings` wählt ihr die Sprache, die Spiele und ihre Kanäle.

help-title = ## So wird gespielt
help-body =
    Drück unten auf ein Spiel, um seine Regeln zu lesen.
    ### Zusammen spielen
    `/match start` beginnt ein Match: mehrere Runden, Punkte und ein Siegerpodest.
    Pro Kanal läuft immer nur ein gemeinsames Spiel. Mach einen Zug, um einzusteigen; danach geht es reihum. Ist der Kanal belegt, starte deins in einem neuen Thread oder nur für dich. Im langsamen Tempo dauert ein Zug einen Tag, und du wirst angepingt (`/notify`).
    Mit dem Button „Tisch“ kannst du einsteigen, aussteigen, einen Zug überspringen oder anhalten. `/game show` zeigt das Spielfeld noch einmal, und `/game list` findet deine offenen Spiele. Jeder Zug wird gespeichert.
    ### Außerdem
    Unter `/daily` gibt es die Tagesrätsel, unter `/leaderboard` und `/stats` die Ergebnisse, und mit `/language` wählst du, in welcher Sprache ich mit dir rede.
help-credits = -# Emojis: Twemoji, © Twitter, Inc. und weitere Mitwirkende, CC BY 4.0, gerastert und skaliert. Schrift: Nunito, SIL OFL 1.1. Englische Wörter: SCOWL, © Kevin Atkinson und andere.

## Scores

wins = { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
games-played = { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }

leaderboard-title = ## 🏆 { $game } · { $variant }
leaderboard-alt = { $count ->
        [0] Ein leeres Siegertreppchen.
       *[other] Ein Siegertreppchen mit den Besten aus der Liste darunter.
    }
leaderboard-line = `{ $rank }.` { $entry }
leaderboard-mean = im Schnitt { $mean }
leaderboard-empty = Noch steht niemand auf dieser Liste. Der Platz ganz oben wartet auf dich!
leaderboard-unranked = { $who } steht hier noch nicht drauf. Ein Sieg genügt.
leaderboard-by-score = -# Pro Person der Bestwert und der Schnitt der letzten { $recent } Spiele. Es zählen nur Solospiele ohne Tipp, bei denen niemand das Geheimnis vorgegeben hat; Tagesrätsel zählen nicht.
leaderboard-by-wins = -# Die meisten Siege zuerst. Spiele mit Tipp oder aus einer vorgegebenen Stellung zählen nicht.
leaderboard-other-variant = Weitere Listen dieses Spiels
leaderboard-other-game = Anderes Spiel

stats-title = ## 📊 { $who }
stats-none = { $who } hat hier noch keine Ergebnisse. `/play` startet ein Spiel. Lektionen sind privat und stehen in `/teacher progress`.
stats-game = { $emoji } **{ $game }** · { $facts }
stats-best = { $variant }: { $best }
stats-period = Letzte { $days } Tage
stats-won = Gewonnen
stats-not-won = Nicht gewonnen
stats-alt = Ein Säulendiagramm der letzten { $days } Tage. Gespielt: { $played }. Gewonnen: { $won }.

## Daily puzzles

daily-title =
    ## 📅 Die Rätsel des Tages
    Für alle dieselben, mit je einer Chance. Nur du siehst dein Spielfeld.
daily-waiting = wartet auf dich
daily-won = gelöst ✅
daily-lost = heute hat es nicht geklappt
daily-streak = 🔥 { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-next = -# Neue Rätsel { $when }.
daily-none = Die Spiele mit Tagesrätsel sind auf diesem Server ausgeschaltet.
daily-note = -# Das Tagesrätsel vom { $date }. `/daily` holt es zurück.
daily-over = -# Das Tagesrätsel vom { $date }.
daily-shared = { $who } hat das Tagesrätsel „{ $game }“ vom { $date } gespielt.
daily-solved = Gelöst: { $score }
daily-unsolved = Diesmal nicht geknackt
daily-try = Zum heutigen Rätsel
daily-late = -# Das Tagesrätsel vom { $date }. Sein Tag ist vorbei, es zählt also nicht mehr für eine Serie.
badge-earned = { $emoji } Neues Abzeichen für { $players }: **{ $badge }**. { $how }
new-ratings = 📈 Wertungen: { $changes }
