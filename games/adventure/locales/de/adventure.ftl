# Model-translated. No native speaker has checked it.

adventure-name = Abenteuer
adventure-about = Erkunde jeden Raum, besiege jeden Gegner und erreiche lebend das Ziel.
adventure-rules =
    Erkunde jeden Raum, besiege jeden Gegner und stell dich dann ins Ziel. Drück die Knöpfe oder tippe `/adventure do`.
    Du beginnst mit 100 Leben. Jeder Weg kostet 1, ein Kampf so viel, wie das Brett anzeigt. Bei 0 fällst du. Was du benutzt, ist weg, auch Schwerter und Schlüssel. Untersuche also den Gegner, bevor du eine Waffe wählst.
    Ihr spielt reihum, alle mit eigenem Ort, Leben und Rucksack. Gehen, Kämpfen oder Passen beendet deinen Zug; alles andere ist frei. Im selben Raum kannst du Dinge weitergeben und Gefallene mit einem Heilmittel wiederbeleben.
adventure-commands =
    Du kannst die Aufschrift eines Knopfs tippen oder einen englischen Befehl.
    🧭 **Gehen:** `north`, `n`, `go west`, `back`
    🔑 **Dinge:** `take key`, `take all`, `drop sword`, `x scroll`, `use potion`, `unlock door`
    ⚔️ **Gegner:** `x troll`, `attack troll with sword`, `punch troll`
    🤝 **Freunde:** `give key to Ben`, `revive Ben`, `pass`
    👀 **Jederzeit:** `look`, `map`, `i` für deinen Rucksack
adventure-score = { $score ->
        [one] { $score } Zug
       *[other] { $score } Züge
    }
adventure-variant-gullrock = Gullrock Light
adventure-variant-wintermarch = Wintermarch
adventure-variant-random = Zufall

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
adventure-backpack = Rucksack
adventure-map = Karte
adventure-look = Umsehen
adventure-help = Hilfe
adventure-pass = Passen
adventure-give-up = Aufgeben
adventure-menu = Wähle, was du tust …
adventure-take-all = Alles nehmen
adventure-drop-all = Alles ablegen
adventure-do-take = { $item } nehmen
adventure-do-drop = { $item } ablegen
adventure-do-examine = { $item } untersuchen
adventure-do-use = { $item } benutzen
adventure-do-give = { $item } geben
adventure-do-give-to = { $item } an { $friend } geben
adventure-do-attack = Mit { $item } angreifen ({ $cost })
adventure-do-punch = Mit bloßen Händen angreifen ({ $cost })
adventure-do-recovered = { $item } benutzen (+{ $health } Leben)
adventure-do-healed = { $friend } mit { $item } heilen (+{ $health })
adventure-do-revived = { $friend } mit { $item } wiederbeleben (+{ $health })
adventure-cost = −{ $health } Leben
adventure-cost-fatal = −{ $health }: du würdest fallen

## What just happened

adventure-begin =
    ## { $world }
    { $intro }
adventure-prose = > { $text }
adventure-thing = { $emoji } { $name }
adventure-news-went = { $who } geht { $way ->
        [north] nach Norden
        [east] nach Osten
        [south] nach Süden
        [west] nach Westen
       *[back] zurück
    }: { $room }.
adventure-news-unlocked-went = { $who } schließt mit { $items } auf und geht { $way ->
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
adventure-news-dropped = { $who } legt { $items } ab.
adventure-news-gave = { $who } gibt { $items } an { $friend }.
adventure-news-cast = { $who } wirkt { $items }, und aus dem Nichts erscheint { $found }!
adventure-news-recovered = { $who } benutzt { $items } und gewinnt { $health } Leben.
adventure-news-healed = { $who } gibt { $friend } mit { $items } { $health } Leben.
adventure-news-revived = { $who } belebt { $friend } mit { $items } wieder!
adventure-news-fought = { $who } besiegt { $enemy } mit { $items } und verliert { $health } Leben.
adventure-news-punched = { $who } besiegt { $enemy } mit bloßen Händen und verliert { $health } Leben.
adventure-news-passed = { $who } passt.
adventure-news-gave-up = { $who } bricht das Abenteuer ab.
adventure-fell = 💀 { $who } ist gefallen! Wer ein Heilmittel hat, kann helfen.

## The board

adventure-room = **{ $name }.** { $text }
adventure-room-of = **{ $name }**, hier steht { $who }. { $text }
adventure-enemy = { $emoji } **Im Weg steht: { $name }.** { $text }
adventure-fight-costs = ⚔️ Ein Kampf kostet Leben: { $costs }.
adventure-with-weapon = { $health } mit { $item }
adventure-with-hands = { $health } mit bloßen Händen
adventure-here = Du siehst: { $items }.
adventure-unguarded = 💤 Von Abwesenden kannst du nehmen: { $items }.
adventure-faint = ⚠️ **Du fällst gleich um.** Heile dich zuerst: Das kostet keinen Zug.
adventure-shimmer = ✨ Die Luft flimmert. Ein Zauber würde zeigen, was hier verborgen ist.
adventure-exit = **{ $way }:** { $room }
adventure-exit-new = **{ $way }:** unerkundet
adventure-exit-locked = **{ $way }:** 🔒 braucht { $key }
adventure-exit-fits = **{ $way }:** 🔓 { $key } passt
adventure-exit-barred = **{ $way }:** versperrt
adventure-health = { $who }: Leben { $health }
adventure-carrying = Rucksack { $items }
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
adventure-stuck = ⚠️ **Ein Sieg ist nicht mehr möglich:** Ein Schlüssel ist noch verborgen, und kein Zauber ist übrig. Wandere weiter, oder gib auf und spiel noch einmal.
adventure-seed = Startwert { $seed }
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
adventure-par-under = Der Computer brauchte { $par }. Du hast ihn geschlagen!
adventure-par-level = Der Computer brauchte auch { $par }, und er hatte die Karte.
adventure-par-over = Der Computer brauchte { $par }, mit der Karte in der Hand. Kommst du näher heran?
adventure-lost = 💀 Niemand steht mehr. **Das Abenteuer ist verloren.**
adventure-given-up = **Das Abenteuer ist verloren.**
adventure-how-far = Du hast { $explored } von { $rooms } Räumen erkundet. Es geht: Der Computer hat es in { $par } Zügen geschafft.

## Private views

adventure-title = ### { $emoji } { $name }
adventure-backpack-title = ### 🎒 Dein Rucksack · Leben { $health }
adventure-backpack-empty = Nichts als Krümel. Was du nimmst, landet hier.
adventure-packed = { $emoji } **{ $name }** · { $use }
adventure-purpose-key = Öffnet einen verschlossenen Raum.
adventure-purpose-weapon = Spart in einem Kampf { $power } Leben.
adventure-purpose-spell = Zeigt, was in einem Raum verborgen ist.
adventure-purpose-health = Gibt { $power } Leben oder belebt jemanden wieder.
adventure-purpose-note = Nur zum Lesen.
adventure-weakness = Seine Schwäche ist { $items }: Das zählt doppelt.
adventure-loose-end = -# { $room } → { $facts }
adventure-map-shimmer = ✨ etwas Verborgenes
adventure-ask-take = Was nimmst du?
adventure-ask-drop = Was legst du ab?
adventure-ask-use = Was benutzt du? Es ist danach weg.
adventure-ask-attack = Wie kämpfst du? Eine Waffe hält einen Kampf lang.
adventure-ask-give = Was gibst du?
adventure-ask-examine = Was untersuchst du?

## The pictures

adventure-alt = { $room }, von oben gesehen, darin { $who }. Türen: { $ways }. Dinge am Boden: { $things }.
adventure-alt-enemy = Im Weg steht: { $enemy }.
adventure-map-alt = Eine Karte. Du bist hier: { $room }. Bisher erkundet: { $rooms }.
adventure-status = { $explored } von { $rooms } Räumen
adventure-status-won = Sieg!
adventure-status-lost = Verloren

## Refusals

adventure-nonsense = Das habe ich nicht verstanden, und es hat dich nichts gekostet. Tippe die Aufschrift eines Knopfs oder einen englischen Befehl wie `take key`, oder wähle hier.
adventure-which-one = Was davon?
adventure-which-way = Wohin? Du kannst nach Norden, Osten, Süden, Westen oder zurück, wo eine Tür ist.
adventure-no-exit = Es gibt keine Tür { $way ->
        [north] im Norden
        [east] im Osten
        [south] im Süden
       *[west] im Westen
    }. Die Türen hier: { $ways }.
adventure-far-off = Du gehst immer nur einen Raum weit. Der Weg zu { $room }: { $ways }.
adventure-no-trail = Du stehst am Anfang deines Weges, weiter zurück geht es nicht.
adventure-locked = Die Tür { $way ->
        [north] im Norden
        [east] im Osten
        [south] im Süden
       *[west] im Westen
    } ist verschlossen. Du brauchst { $key } im Rucksack.
adventure-barred = Im Weg steht: { $enemy }. Greif an oder geh zurück.
adventure-not-here = So etwas siehst du hier nicht.
adventure-scenery = Das ist nur Kulisse. Du kannst auch ohne gewinnen.
adventure-not-held = So etwas hast du nicht. „Rucksack“ zeigt, was du trägst.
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
adventure-cannot-give = Zum Geben brauchst du etwas im Rucksack und jemanden, der im selben Raum steht.
adventure-cannot-examine = Hier gibt es nichts zu untersuchen. „Umsehen“ zeigt den Raum.
adventure-cannot-pass = Sonst wartet niemand auf einen Zug.
adventure-cannot-give-up = Nur Mut: Noch lässt sich jeder Raum öffnen. Mit `/game leave` steigst du aus, `/game stop` legt das Spiel beiseite.
adventure-party-full = Diese Gruppe ist mit { $most } Leuten voll. Starte deine eigene in einem anderen Kanal oder Thread.
adventure-seed-unused = Ein Startwert erzeugt eine Zufallswelt. Wähle die Welt „Zufall“ oder lass den Startwert weg.
adventure-world-gone = Diese Welt wurde von diesem Server entfernt. `/adventure start` bietet die anderen an.

## World files

adventure-file-accepted = Räume: { $rooms }. Der Computer gewinnt in { $par } Zügen. Spiel sie mit `/adventure start`.
adventure-file-syntax = Das ist keine gültige TOML-Datei: { $detail }
adventure-file-tangled = Diese Datei ist für eine Welt zu tief verschachtelt.
adventure-file-no-room = { $field } ist „{ $id }“, aber kein Raum hat diese ID.
adventure-file-room = Raum { $room }: { $reason }
adventure-file-shut-out = Niemand käme in „{ $room }“: Der Schlüssel liegt hinter einem Schloss, das sich nicht vorher öffnen lässt, oder ist verborgen, und es fehlt ein Zauber.
adventure-file-too-hard = Der Computer fand keinen Sieg mit { $spare } Leben Reserve. Er scheiterte bei „{ $room }“. Schwäche einen Gegner oder füge eine Waffe oder ein Heilmittel hinzu.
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
