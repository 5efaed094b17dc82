# Model-translated. No native speaker has checked it.

adventure-name = Abenteuer
adventure-about = Erkunde, rede, löse Rätsel und erreiche lebend das Ziel.
adventure-rules =
    Erkunde jeden Raum, besiege jeden Gegner und stell dich dann ins Ziel. Drück die Knöpfe, oder gib mit „Tippen“ oder `/adventure do` einen Befehl. Unter „Mehr“ steht der Rest, etwa „Tipp“.
    Untersuche alles und rede mit allen: Das kostet nichts, und zu jedem Rätsel gibt es einen Hinweis. Beim Untersuchen siehst du auch, was du versuchen kannst.
    Du beginnst mit 100 Leben. Jeder Weg kostet 1, ein Kampf höchstens so viel, wie das Brett anzeigt. Bei 0 fällst du. Was du benutzt, ist weg, auch Schwerter und Schlüssel. Untersuche also den Gegner, bevor du eine Waffe wählst.
    Ihr spielt reihum. Gehen oder Kämpfen beendet deinen Zug. Teilt euch auf, oder drück „Folgen“, um gemeinsam zu gehen und die Kosten der Kämpfe zu teilen.
adventure-commands =
    Dinge und Figuren behalten ihre englischen Namen.
    🧭 **Gehen:** `norden`, `geh nach Westen dann nach Norden`, `zurück`
    🔑 **Dinge:** `untersuche letter`, `nimm alles außer hook`, `öffne chest`, `benutze rope mit well`, `lausche`
    💬 **Figuren:** `rede mit gull`, `gib fish an gull`, `sag 1234`
    ⚔️ **Gegner:** `töte troll mit sword`
    🤝 **Freunde:** `folge Ann`, `gib key an Ben`, `heile Ben`
    👀 **Jederzeit:** `umsehen`, `karte`, `rucksack`, `verlauf`, `tipp`, `rückgängig`
adventure-score = { $score ->
        [one] { $score } Zug
       *[other] { $score } Züge
    }
adventure-variant-gullrock-2 = Gullrock Light
adventure-variant-wintermarch-2 = Wintermarch
adventure-variant-gullrock = Gullrock Light (erste Ausgabe)
adventure-variant-wintermarch = Wintermarch (erste Ausgabe)
adventure-variant-random = Zufall
adventure-own-world = { $name } (von diesem Server)
badge-adventure-unaided = Ohne Hilfe
    .how = Gewinne Gullrock Light oder Wintermarch ohne Tipp.
badge-adventure-par = Kein Schritt zu viel
    .how = Gewinne Gullrock Light oder Wintermarch mit höchstens Par, ohne einen Zug zurückzunehmen.
badge-adventure-party = Gefährten
    .how = Gewinne Gullrock Light oder Wintermarch mindestens zu viert.
badge-adventure-keeper = Der achte Wärter
    .how = Finde das andere Ende von Gullrock Light.

## Buttons

adventure-north = Norden
    .letter = N
adventure-east = Osten
    .letter = O
adventure-south = Süden
    .letter = S
adventure-west = Westen
    .letter = W
adventure-back = Zurück
adventure-take = Nehmen
adventure-use = Benutzen
adventure-attack = Angreifen
adventure-give = Geben
adventure-drop = Ablegen
adventure-examine = Untersuchen
adventure-talk = Reden
adventure-open = Öffnen
adventure-push = Bewegen
adventure-listen = Lauschen
adventure-smell = Riechen
adventure-answer = Antworten …
adventure-answer-field = Deine Antwort (Englisch oder Ziffern)
adventure-type-field = Was tust du?
adventure-type-example = nimm alles, geh nach Norden
adventure-backpack = Rucksack
adventure-map = Karte
adventure-look = Umsehen
adventure-help = Hilfe
adventure-story = Verlauf
adventure-hint = Tipp
adventure-take-hint = Tipp nehmen
adventure-tell-me = Sag es mir
adventure-next-hint = Noch ein Tipp
adventure-follow = Folgen
adventure-unfollow = Nicht mehr folgen
adventure-go-anyway = Gehen und fallen
adventure-pass = Passen
adventure-give-up = Aufgeben
adventure-undo = Rückgängig
adventure-more = Mehr
adventure-compose = Tippen
adventure-end-story = Geschichte beenden
adventure-menu = Wähle, was du tust …
adventure-menu-examine = Untersuchen …
adventure-menu-try = Versuch etwas aus dem Rucksack …
adventure-menu-walk = Gehen nach …
adventure-take-all = Alles nehmen
adventure-drop-all = Alles ablegen
adventure-do-take = { $item } nehmen
adventure-do-take-from = { $item } von { $friend } nehmen
adventure-do-drop = { $item } ablegen
adventure-do-examine = { $item } untersuchen
adventure-do-use = { $item } benutzen
adventure-do-talk = Mit { $item } reden
adventure-do-open = { $item } öffnen
adventure-do-eat = { $item } essen
adventure-do-put = { $item } mit { $target } benutzen
adventure-do-say = „{ $words }“ antworten
adventure-do-choose = { $choice } ({ $item })
adventure-do-follow = { $friend } folgen
adventure-do-walk = Zu { $item } gehen (−{ $health })
adventure-do-give = { $item } geben
adventure-do-give-to = { $item } an { $friend } geben
adventure-do-attack = Mit { $item } angreifen ({ $cost })
adventure-do-punch = Mit bloßen Händen angreifen ({ $cost })
adventure-do-recovered = { $item } benutzen (+{ $health } Leben)
adventure-do-healed = { $friend } mit { $item } heilen (+{ $health })
adventure-do-revived = { $friend } mit { $item } wiederbeleben (+{ $health })
adventure-cost = −{ $health } Leben
adventure-cost-fatal = −{ $health }: du würdest fallen
adventure-cost-at-most = höchstens −{ $health }
adventure-cost-at-most-fatal = −{ $health }: du kannst fallen

## What just happened

adventure-begin =
    ## { $world }
    { $intro }
adventure-prose = > { $text }
adventure-small = -# { $text }
adventure-thing = { $emoji } { $name }
adventure-news-went = { $who } { $count ->
        [one] geht
       *[other] gehen
    } { $way ->
        [north] nach Norden
        [east] nach Osten
        [south] nach Süden
        [west] nach Westen
       *[back] zurück
    }: { $room }.
adventure-news-unlocked = { $who } schließt die Tür { $way ->
        [north] im Norden
        [east] im Osten
        [south] im Süden
       *[west] im Westen
    } mit { $items } auf.
adventure-news-took = { $who } nimmt { $items }.
adventure-news-took-from = { $who } nimmt { $items } aus dem Rucksack von { $friend }.
adventure-news-spilled = Der Rucksack von { $who } bleibt liegen ({ $room }), darin { $items }.
adventure-news-dropped = { $who } legt { $items } ab.
adventure-news-gave = { $who } gibt { $items } an { $friend }.
adventure-news-cast = { $who } wirkt { $items }, und aus dem Nichts erscheint { $found }!
adventure-news-recovered = { $who } benutzt { $items } und gewinnt { $health } Leben.
adventure-news-healed = { $who } gibt { $friend } mit { $items } { $health } Leben.
adventure-news-revived = { $who } belebt { $friend } mit { $items } wieder!
adventure-news-fought = { $who } besiegt { $enemy } mit { $items } und verliert { $health } Leben.
adventure-news-punched = { $who } besiegt { $enemy } mit bloßen Händen und verliert { $health } Leben.
adventure-news-helped = { $who } { $count ->
        [one] kämpft mit und verliert
       *[other] kämpfen mit und verlieren je
    } { $health } Leben.
adventure-found-weakness = 🎯 Das war seine Schwäche: Die Waffe zählte doppelt!
adventure-news-fell = 💀 { $who } ist gefallen!
adventure-can-revive = Wer ein Heilmittel hat, kann helfen.
adventure-news-rested = { $who } { $count ->
        [one] hat
       *[other] haben
    } wieder { $health } Leben.
adventure-news-story = { $who }: { $action }
adventure-received = { $who } hat jetzt { $items }.
adventure-news-followed = { $who } folgt jetzt { $friend }.
adventure-news-parted = { $who } folgt { $friend } nicht mehr.
adventure-news-stayed = { $who } ist zu schwach zum Folgen und bleibt zurück: { $room }.
adventure-news-hinted = 💡 { $who } holt sich einen Tipp.
adventure-earlier = -# … nach { $count ->
        [one] 1 früheren Ereignis
       *[other] { $count } früheren Ereignissen
    }. Mehr steht unter „Verlauf“.
adventure-news-passed = { $who } passt.
adventure-news-shares = ⚔️ Kampf gegen { $enemy }: { $costs } Gesundheit.
adventure-share = { $who } −{ $health }
adventure-news-undid = ↩️ { $who } hat einen Zug zurückgenommen.
adventure-news-gave-up = { $who } bricht das Abenteuer ab.

## The board

adventure-room = **{ $name }.** { $text }
adventure-room-of = **{ $name }**, hier steht { $who }. { $text }
adventure-enemy = { $emoji } **Im Weg steht: { $name }.** { $text }
adventure-fight-costs = ⚔️ Ein Kampf kostet Leben: { $costs }.
adventure-fight-costs-at-most = ⚔️ Ein Kampf kostet höchstens: { $costs }. Seine Schwäche spart doppelt so viel.
adventure-seek-clue = { $price } Untersuche ihn für einen Hinweis.
adventure-join-fight = 🤝 Wer hier ist, kann mit „Folgen“ mitkämpfen und die Kosten teilen.
adventure-party-cost = 👥 Das ist dein Anteil. Bei { $players } Leuten kostet ein Kampf insgesamt { $percent } %, und wer folgt, zahlt, so viel es geht.
adventure-friends-weapons = 🗡️ Auch die anderen hier können angreifen: { $weapons }.
adventure-armed-friend = { $friend } mit { $items }
adventure-obstacle = 🚧 { $text }
adventure-features = Einen Blick wert: { $things }.
adventure-last-step = ⚠️ **Du hast 1 Leben. Noch ein Weg, und du fällst.**
adventure-with-weapon = { $health } mit { $item }
adventure-with-hands = { $health } mit bloßen Händen
adventure-here = Zum Mitnehmen: { $items }.
adventure-unguarded = 💤 Von Abwesenden kannst du nehmen: { $items }.
adventure-faint = ⚠️ **Du fällst bald um.** Jeder Weg kostet 1 Leben. Heile dich bald: Das kostet keinen Zug.
adventure-shimmer = ✨ Die Luft flimmert. Ein Zauber würde zeigen, was hier verborgen ist.
adventure-exit = **{ $way }:** { $room }
adventure-exit-new = **{ $way }:** unerkundet
adventure-exit-locked = **{ $way }:** 🔒 braucht { $key }
adventure-exit-fits = **{ $way }:** 🔓 { $key } passt
adventure-exit-friend-fits = **{ $way }:** 🔒 { $friend } hat { $key }
adventure-exit-barred = **{ $way }:** versperrt
adventure-exit-blocked = **{ $way }:** 🚧 blockiert
adventure-health = { $who }: Leben { $health }
adventure-carrying = Rucksack { $items }
adventure-following = bei { $friend }
adventure-left = 🏁 Zum Sieg: { $tasks }.
adventure-left-rooms = erkunde noch { $count ->
        [one] 1 Raum
       *[other] { $count } Räume
    }
adventure-left-enemies = besiege { $count ->
        [one] 1 Gegner
       *[other] { $count } Gegner
    }
adventure-left-endpoint = erreiche { $room }
adventure-left-story = beende die Geschichte ({ $room })
adventure-stuck = ⚠️ **Ein Sieg ist nicht mehr möglich:** Etwas, das dafür nötig war, ist verbraucht. Wandere weiter, oder gib auf und spiel noch einmal.
adventure-seed = Startwert { $seed }
adventure-unranked-party = Gruppenspiel, daher ohne Wertung
adventure-unranked-hint = ohne Wertung: Es gab einen Tipp
adventure-unranked-undo = ohne Wertung: Ein Zug wurde zurückgenommen
adventure-footer = -# { $facts } · Die Geschichte ist auf Englisch
adventure-footer-own = -# { $facts } · Die Geschichte wird nicht übersetzt

## The end

adventure-won = 🎉 { $winners } { $count ->
        [one] gewinnt
       *[other] gewinnen
    } in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }!
adventure-par-under = Par ist { $par }. Du hast es unterboten!
adventure-par-level = Das ist genau Par.
adventure-par-over = Par, wenn man den Weg kennt, ist { $par }.
adventure-endings = Das ist eines von { $count } Enden.
adventure-lost = 💀 Niemand steht mehr. **Das Abenteuer ist verloren.**
adventure-given-up = **Das Abenteuer ist verloren.**
adventure-how-far = Du hast { $explored } von { $rooms } Räumen erkundet. Es geht in { $par ->
        [one] { $par } Zug
       *[other] { $par } Zügen
    }.

## Private views

adventure-title = ### { $emoji } { $name }
adventure-backpack-title = ### 🎒 Dein Rucksack · Leben { $health }
adventure-backpack-empty = Nichts als Krümel. Was du nimmst, landet hier.
adventure-more-title = Was möchtest du sonst tun?
adventure-packed = { $emoji } **{ $name }** · { $use }
adventure-purpose-key = Öffnet einen verschlossenen Raum.
adventure-purpose-weapon = Spart in einem Kampf { $power } Leben.
adventure-purpose-spell = Zeigt, was in einem Raum verborgen ist.
adventure-purpose-health = Gibt { $power } Leben oder belebt jemanden wieder.
adventure-purpose-note = Zum Lesen.
adventure-purpose-tool = Vielleicht nützlich.
adventure-weakness = Seine Schwäche ist { $items }: Das zählt doppelt.
adventure-loose-end = -# { $room } → { $facts }
adventure-map-shimmer = ✨ etwas Verborgenes
adventure-ask-take = Was nimmst du?
adventure-ask-drop = Was legst du ab?
adventure-ask-use = Was benutzt du?
adventure-ask-attack = Wie kämpfst du? Eine Waffe hält einen Kampf lang.
adventure-ask-give = Was gibst du?
adventure-ask-examine = Was untersuchst du?
adventure-ask-talk = Mit wem redest du?
adventure-ask-follow = Wem folgst du? Ihr geht und kämpft gemeinsam, und du teilst deinen Rucksack, bis du allein weitergehst.
adventure-ask-target = Womit benutzt du { $item }?
adventure-ask-how = Wie, oder womit?
adventure-ask-hint = Mit einem Tipp zählt dieses Spiel nicht mehr für die Bestenliste.
adventure-ask-win = Damit endet die Geschichte. Bereit?
adventure-ask-lose = Damit endet die Geschichte, und das Abenteuer ist verloren.
adventure-ask-undo = Nimmst du einen Zug zurück, zählt dieses Spiel nicht mehr für die Bestenliste.
adventure-ask-meant = Meinst du das?
adventure-more-choices = Du kannst noch mehr sagen oder tun.
adventure-hint-text = 💡 { $text }
adventure-hint-room = Hier ist noch etwas zu tun: { $room }.
adventure-hint-here = Genau hier: { $facts }
adventure-hint-there = Geh zu { $room } ({ $ways }): { $facts }
adventure-hint-none = Untersuche alles und rede mit allen. Die Karte zeigt, was noch offen ist.
adventure-hint-needs-there = Du brauchst: { $items }. Versuch es hier: { $room }.
adventure-hint-needs-unexplored = Du brauchst: { $items }. Den Raum dazu hast du noch nicht erreicht.
adventure-nothing-happens = Nichts passiert.
adventure-nothing-to-listen = Du hörst nichts Besonderes.
adventure-nothing-to-smell = Du riechst nichts Besonderes.
adventure-not-openable = Das lässt sich nicht öffnen.
adventure-not-portable = Das passt nicht in deinen Rucksack.
adventure-not-wanted = { $item } weckt kein Interesse, also behältst du es.
adventure-no-effect = Du versuchst { $item } mit { $target }. Es bringt nichts.
adventure-no-reply = Keine Antwort.
adventure-no-topic = Darauf kommt keine Antwort. Versuch ein anderes Thema.
adventure-no-violence = Zuschlagen hilft hier nicht.

## The pictures

adventure-alt = { $room }, darin { $who }. Türen: { $ways }. Dinge am Boden: { $things }.
adventure-alt-enemy = Im Weg steht: { $enemy }.
adventure-map-alt = Eine Karte. Du bist hier: { $room }. Bisher erkundet: { $rooms }.
adventure-status = { $explored } von { $rooms } Räumen
adventure-status-won = Sieg!
adventure-status-lost = Verloren

## Refusals

adventure-nonsense = Das habe ich nicht verstanden, und es hat dich nichts gekostet. Versuch `norden`, `nimm key` oder `untersuche sword`, oder wähle hier.
adventure-undone = ⏸️ Nicht ausgeführt: { $rest }. { $reason }
adventure-stop-turn = Dein Zug ist vorbei.
adventure-stop-over = Das Spiel ist vorbei.
adventure-stop-question = Beantworte zuerst die Frage.
adventure-stop-long = Mehr geht in einer Zeile nicht.
adventure-stop-fatal = Dabei würdest du fallen. Tippe es einzeln, wenn du es willst.
adventure-no-again = „Nochmal“ wiederholt deinen letzten Weg oder den Befehl davor in derselben Zeile.
adventure-one-at-a-time = Versuch das einzeln.
adventure-choice-gone = Diese Wahl hast du hier und jetzt nicht.
adventure-which-one = Was davon?
adventure-which-way = Wohin? Du kannst nach Norden, Osten, Süden, Westen oder zurück, wo eine Tür ist.
adventure-no-exit = Es gibt keine Tür { $way ->
        [north] im Norden
        [east] im Osten
        [south] im Süden
       *[west] im Westen
    }. Die Türen hier: { $ways }.
adventure-no-trail = Du stehst am Anfang deines Weges, weiter zurück geht es nicht.
adventure-locked = Die Tür { $way ->
        [north] im Norden
        [east] im Osten
        [south] im Süden
       *[west] im Westen
    } ist verschlossen. Du brauchst { $key } im Rucksack.
adventure-barred = Im Weg steht: { $enemy }. Greif an oder geh zurück.
adventure-not-here = So etwas siehst du hier nicht.
adventure-scenery = Daran ist nicht mehr, als du siehst.
adventure-not-held = So etwas hast du nicht. „Rucksack“ zeigt, was du trägst.
adventure-already-held = Du hast { $items } schon.
adventure-friend-has = { $friend } hat { $items } ({ $room }). Bitte darum. Verstreicht der Zug ungenutzt, kannst du es nehmen.
adventure-friend-shares = { $friend } hat { $items } ({ $room }). Dort kannst du es nehmen.
adventure-friend-elsewhere = { $friend } ist nicht hier, sondern dort: { $room }. Der Weg: { $ways }.
adventure-already-following = Du folgst { $friend } schon.
adventure-not-following = Du folgst niemandem.
adventure-no-pack = Dafür brauchst du ein Heilmittel, und du hast keines.
adventure-no-spell = Du hast keinen Zauber.
adventure-take-first = Du kannst nur benutzen, was im Rucksack ist. Nimm zuerst { $items }.
adventure-nobody-here = Niemand in diesem Raum heißt so. Die Karte zeigt, wo alle sind.
adventure-friend-fallen = { $friend } ist gefallen und kann nichts tragen. Hilf zuerst mit einem Heilmittel.
adventure-no-weapon = Das ist keine Waffe: { $item }. Greif mit einer Waffe oder mit bloßen Händen an.
adventure-only-to-read = Das ist nur zum Lesen. Untersuche { $item }.
adventure-no-lock = Hier passt { $item } in keine Tür. Du behältst den Schlüssel.
adventure-nothing-hidden = Hier ist nichts verborgen, du behältst den Zauber. Such einen Raum, in dem die Luft flimmert.
adventure-full-health = Bei vollem Leben brächte das nichts, also behältst du es.
adventure-you-have-fallen = Du bist gefallen. Du kannst dich umsehen, aber jemand muss dich mit einem Heilmittel wiederbeleben.
adventure-wrong-enemy = Dein einziger Gegner hier ist { $enemy }.
adventure-wrong-use = Du überlegst es dir anders und steckst es wieder ein.
adventure-cannot-unlock = So eine verschlossene Tür siehst du hier nicht.
adventure-cannot-take = Hier gibt es nichts zu nehmen.
adventure-cannot-drop = Dein Rucksack ist leer.
adventure-cannot-use = Nichts in deinem Rucksack würde hier helfen.
adventure-cannot-attack = Hier ist kein Gegner.
adventure-cannot-give = Zum Geben brauchst du etwas im Rucksack und einen Freund oder eine Figur im selben Raum.
adventure-cannot-examine = Hier gibt es nichts zu untersuchen.
adventure-cannot-talk = Hier ist niemand zum Reden.
adventure-cannot-follow = Weder hier noch nebenan ist jemand, dem du folgen kannst.
adventure-cannot-pass = Sonst wartet niemand auf einen Zug.
adventure-undo-alone = Nur wer allein spielt, kann einen Zug zurücknehmen.
adventure-nothing-to-undo = Es gibt nichts zurückzunehmen. Das geht nur mit deinem letzten Zug.
adventure-hint-not-yours = Nur wer mitspielt, kann einen Tipp nehmen, denn danach zählt das Spiel nicht mehr für die Bestenliste.
adventure-cannot-give-up = Nur Mut: Noch ist ein Sieg möglich. Mit `/game leave` steigst du aus, `/game stop` legt das Spiel beiseite.
adventure-party-full = Diese Gruppe ist mit { $most } Leuten voll. Starte deine eigene in einem anderen Kanal oder Thread.
adventure-seed-unused = Ein Startwert erzeugt eine Zufallswelt. Wähle die Welt „Zufall“ oder lass den Startwert weg.
adventure-world-gone = Diese Welt wurde von diesem Server entfernt. `/adventure start` bietet die anderen an.

## World files

adventure-file-accepted = Räume: { $rooms }. Sie lässt sich in { $par ->
        [one] { $par } Zug
       *[other] { $par } Zügen
    } gewinnen. Spiel sie mit `/adventure start`.
adventure-file-syntax = Das ist keine gültige TOML-Datei: { $detail }
adventure-file-tangled = Diese Datei ist für eine Welt zu tief verschachtelt.
adventure-file-name-taken = „{ $name }“ heißen die erzeugten Welten. Gib deiner in der Datei einen anderen `name`.
adventure-file-no-room = { $field } ist „{ $id }“, aber kein Raum hat diese ID.
adventure-file-room = Raum { $room }: { $reason }
adventure-file-shut-out = Niemand käme in „{ $room }“: Der Schlüssel liegt hinter einem Schloss, das sich nicht vorher öffnen lässt, oder ist verborgen, und es fehlt ein Zauber.
adventure-file-too-hard = Der Computer fand keinen Sieg mit { $spare } Leben Reserve. Er scheiterte bei „{ $room }“. Schwäche einen Gegner oder füge eine Waffe oder ein Heilmittel hinzu.
adventure-file-no-walkthrough = Eine Welt mit `rules` braucht einen `walkthrough`: eine Liste von Befehlen, die sie gewinnt.
adventure-file-walkthrough = Schritt { $number } im Walkthrough, { $step }, scheitert in „{ $room }“: { $reason }
adventure-file-unfinished = Der Walkthrough endet in „{ $room }“ ohne Sieg. Unerkundete Räume: { $rooms }. Unbesiegte Gegner: { $enemies }.
adventure-fault-entry = In { $field }, Nummer { $number }: { $reason }
adventure-fault-unknown = { $field } ist hier kein Feld. Es gibt: { $fields }.
adventure-fault-missing = { $field } fehlt.
adventure-fault-text = { $field } muss Text in Anführungszeichen sein.
adventure-fault-long = { $field } hat { $length } Zeichen, erlaubt sind höchstens { $most }.
adventure-fault-number = { $field } muss eine ganze Zahl von { $least } bis { $most } sein.
adventure-fault-many = { $field } darf höchstens { $most } Einträge haben.
adventure-fault-table = { $field } muss eine Tabelle sein, mit einer Überschrift wie `[rooms.hall]`, `[rooms.hall.enemy]` oder `[[rooms.hall.items]]`.
adventure-fault-rooms = Eine Welt hat { $least } bis { $most } Räume, jeder mit einer Überschrift wie `[rooms.hall]`.
adventure-fault-same-id = Ein anderer Raum hat diese ID.
adventure-fault-choice = { $field } muss eines davon sein: { $choices }.
adventure-fault-exit-unknown = { $way } führt zu „{ $other }“, aber kein Raum hat diese ID.
adventure-fault-exit-clash = { $way } passt nicht zur Karte. Ausgänge führen in beide Richtungen, und jeder Raum belegt ein Feld.
adventure-fault-off-the-map = Er liegt außerhalb der Karte, die { $columns } Räume breit und { $rows } hoch ist.
adventure-fault-cut-off = Vom Start führt kein Weg dorthin.
adventure-fault-item-name = „{ $name }“ geht nicht als Name. Jedes Ding braucht einen eigenen, mit mindestens einem Wort.
adventure-fault-many-items = Mit seinen Dingen hat die Welt mehr als die erlaubten { $most }.
adventure-fault-many-hidden = Nur { $most } Räume dürfen verborgene Dinge haben.
adventure-fault-no-key = Er ist mit „{ $name }“ verschlossen, aber kein Schlüssel heißt so.
adventure-fault-no-weapon = Die Schwäche seines Gegners ist „{ $name }“, aber keine Waffe heißt so.
adventure-fault-shared-key = „{ $name }“ öffnet schon einen anderen Raum. Gib jedem Schloss einen eigenen Schlüssel.
adventure-fault-mixed = Ein Raum kann Dinge haben, einen Gegner haben oder das Ziel sein, aber nur eines davon.
adventure-fault-bad-start = Der Start darf weder verschlossen noch das Ziel sein.
adventure-fault-ambush = Am Start und daneben darf kein Gegner stehen.
adventure-fault-emoji = Für „{ $emoji }“ habe ich kein Bild. Nimm ein einzelnes Emoji ohne Hautfarbe.
adventure-fault-thing-name = „{ $name }“ geht nicht als Name. Ein Name hat mindestens ein Wort und höchstens { $most } Zeichen.
adventure-fault-many-rules = Eine Welt darf höchstens { $most } Regeln haben.
adventure-fault-flag = Nichts setzt die Marke „{ $name }“. Ist sie falsch geschrieben?
adventure-fault-gift = Sie gibt „{ $name }“. Das muss unter `[[items]]` stehen, und nur eine Regel darf es geben.
adventure-fault-trigger = Ich verstehe { $trigger } nicht. Schreib etwa `open chest`, `use rope on well` oder `say 12 to safe`, mit dem ganzen Namen eines Gegenstands oder eines Dings in diesem Raum.
adventure-fault-no-effects = Eine Regel für { $trigger } darf kein `sets`, `gives` oder `heals` haben.
adventure-fault-label = Eine Regel für { $trigger } darf kein `label` haben. Eine wie `talk to gull` oder `push lever` darf es.
adventure-fault-uses-up = Mit `sets` oder `gives` würde { $trigger } den Gegenstand verbrauchen. Das geht nur mit einem genannten `tool` oder `note`.
