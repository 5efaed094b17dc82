# Model-translated. No native speaker has checked it.

learn-name = Lektionen
learn-about = Buchstaben, Wörter, Sätze und Zahlen für alle, die lesen oder eine Sprache lernen.
learn-rules =
    Eine Lektion hat zehn Fragen, auf einer Karte, die nur du siehst. Drücke eine Antwort, nutze „Eintippen“ oder tippe `/learn answer`.
    Richtig beim ersten Versuch gibt einen Stern. Nach einem Fehler versuchst du es noch einmal. Was du bald vergessen würdest, kommt später wieder.
    In `/learn start` bringt dich „Weiterlernen“ zur passenden Lektion. Für Lehrkräfte gibt es `/teacher`.

learn-lesson-word-to-picture = Wort zu Bild
learn-lesson-picture-to-word = Bild zu Wort
learn-lesson-sentences = Sätze
learn-lesson-alphabet = Alphabet
learn-lesson-counting = Zählen
learn-lesson-spelling = Schreiben
learn-lesson-meanings = Vokabeln
learn-lesson-path = Dein Weg
learn-lesson-list = Wortliste
learn-lesson-quiz = Quiz
learn-level-easy = Leicht
learn-level-hard = Schwer
learn-level-own = Freie Wahl

learn-who = Wer bist du?
learn-which = Wähle eine Lektion!
learn-which-language = Welche Sprache lernst du?
learn-continue = Weiterlernen
learn-not-me = Ich bin nicht { $name }
learn-next-up = -# Als Nächstes: { $what }
learn-open-lesson = deine angefangene Lektion
learn-assigned = { $list }, bis { $due }
learn-review = Wiederholung
learn-stage = Etappe { $number }
learn-stage-of = Etappe { $number }, { $strand }
learn-strand =
    .letters = Buchstaben
    .words = kurze Wörter
    .blends = Buchstaben, die zusammengehören
    .vowels = lange Vokale
    .sight = häufige Wörter
    .sentences = Sätze
    .to-ten = Zahlen bis 10
    .to-twenty = Zahlen bis 20
learn-map-standing = Geschaffte Etappen: { $done } von { $stages }. Sterne: { $stars }.
learn-more-names = Mehr Namen
learn-switch-to =
    .easy = Leichter machen
    .hard = Schwerer machen
learn-emblem =
    .cat = Katze
    .fish = Fisch

learn-prompt = ### { $prompt }
learn-ask =
    .picture = Welches Bild passt zum Wort?
    .word = Welches Wort passt zum Bild?
    .sentence = Welches Bild passt zum Satz?
    .key = Finde diesen Buchstaben.
    .small = Finde den großen Buchstaben zu diesem kleinen.
    .after = Welcher Buchstabe kommt danach?
    .initial = Mit welchem Buchstaben fängt es an?
    .count = Wie viele sind es?
    .next = Was kommt danach?
    .order = Drücke die Zahlen von klein nach groß.
    .new = Hier ist etwas Neues.
    .letter = Finde diesen Buchstaben.
    .sound = Welcher Laut fehlt?
    .sight = Finde dieses Wort.
    .spell = Schreibe das Wort.
    .copy = Lege dieses Wort aus den Buchstaben.
    .meaning = Was bedeutet das?
    .term = Welches Wort bedeutet das?
    .caption = Welcher Satz passt zum Bild?
learn-cheer = { $number ->
        [0] Wunderbar!
        [1] Ja!
        [2] Gut gemacht!
        [3] Richtig!
       *[4] Super!
    }
learn-got-there = Geschafft!
learn-go-on = Ja! Weiter so.
learn-try-again = Fast. Versuch es noch einmal!
learn-it-was = Guter Versuch! Es war „{ $answer }“.
learn-not-this-time = Diesmal nicht.
learn-result = ### Punkte: { $score }/{ $total }
learn-score = { $score } von 10 richtig
learn-stopped = ### Bis bald!{ $stars ->
        [0] {""}
        [one] {" "}Du hast einen Stern gewonnen.
       *[other] {" "}Du hast { $stars } Sterne gewonnen.
    }
learn-stage-finished = Etappe { $number } ist geschafft, mit { $stars ->
        [one] einem Stern
       *[other] { $stars } Sternen
    }!
learn-path-finished = Du hast den ganzen Weg geschafft! Ab jetzt kommt wieder, was du bald vergessen würdest.
learn-list-progress = Du hast { $done } von { $size } in dieser Liste geschafft.
learn-list-finished = Du hast die ganze Liste geschafft!
learn-next = Weiter
learn-type-it = Eintippen
learn-stop = Aufhören
learn-lobby = Mehr Lektionen

learn-foot =
    .hello = Hallo!
    .named = Hallo, { $name }!
    .again = Versuch es noch einmal!
    .on = Weiter so!
    .your-turn = Du bist dran!
    .once-more = Noch einmal!
    .race = Nur der erste Versuch zählt. Los!
learn-praise =
    .all = Alle Sterne!
    .most = Gut gemacht!
    .some = Du lernst dazu!
    .stopped = Bis bald!
    .stage = Etappe geschafft!
    .race = Fertig!
learn-alt =
    .picture = Das Wort „{ $text }“ über vier Bildern. { $choices }
    .sentence = Der Satz „{ $text }“ über vier Bildern. { $choices }
    .word = Ein Bild, { $scene }, über vier Wörtern: { $choices }
    .key = Der große Buchstabe { $row } über einer Tastatur
    .small = Der kleine Buchstabe { $row } über einer Tastatur
    .after = Die Buchstaben { $row } über einer Tastatur
    .initial = Ein Bild, { $scene }, und die Buchstaben { $row } über einer Tastatur
    .count = Dinge zum Zählen: { $scene }
    .next = Die Zahlen { $row }
    .order = Eine Treppe für die Zahlen { $choices }
    .stars = Gewonnene Sterne: { $stars }
    .photo = ein Foto
    .on = { $things } auf { $base }
    .under = { $things } unter { $base }
    .next-to = { $things } neben { $base }
    .new = Etwas Neues: { $text }
    .letter = Der Buchstabe { $row } über vier Buchstaben: { $choices }
    .sound = Ein Bild, { $scene }, und die Buchstaben { $row }, über vier Lauten: { $choices }
    .sight = Das Wort { $row } über vier Wörtern: { $choices }
    .spell = Zu schreiben: { $clue }. Bisher: { $row }. Die Buchstaben: { $choices }
    .meaning = „{ $text }“ über vier Bedeutungen: { $choices }
    .term = Die Bedeutung „{ $text }“ über vier Wörtern: { $choices }
    .caption = Ein Bild, { $scene }, über vier Sätzen: { $choices }

learn-type =
    .word = Tippe eines der Wörter
    .letter = Tippe einen Buchstaben
    .sound = Tippe die fehlenden Buchstaben
    .number = Tippe eine Zahl
    .order = Tippe die Zahlen von klein nach groß
    .numbered = Tippe die Nummer der Antwort
    .spell = Tippe das Wort oder den nächsten Buchstaben
learn-unread = { $how }. Du hast deinen Versuch noch!
learn-unread-choices = { $how }: { $choices }. Du hast deinen Versuch noch!
learn-repeat = Das hattest du schon. Wähle etwas anderes!

learn-entry-too-long = Das sind { $length } Zeichen, und auf die Karte passen { $limit }.
learn-entry-no-letters = Ich finde da weder Wort noch Satz. Es braucht mindestens einen Buchstaben.
learn-entry-odd = Das kann ich nicht auf eine Karte schreiben: { $characters }. Nimm lateinische, griechische oder kyrillische Buchstaben und gib das Emoji getrennt an.
learn-entry-no-picture = Der Satz „{ $text }“ braucht ein Bild oder eine Bedeutung. Gib Emojis an oder lade mit `/teacher add-sentence` ein Bild hoch.
learn-entry-many-emoji = { $most ->
        [one] Ein Wort bekommt ein Emoji.
       *[other] Ein Satz bekommt bis zu { $most } Emojis.
    }
learn-entry-lost-emoji = Das Emoji fehlt oder ist beschädigt. Speichere eine Tabelle als „CSV UTF-8“, dann bleiben Emojis erhalten.
learn-entry-not-emoji = „{ $text }“ ist kein Standard-Emoji. Nimm eines wie 🐶 oder lade ein Bild hoch.
learn-entry-no-sprite = Für { $emoji } habe ich kein Bild. Nimm ein anderes Emoji oder lade ein Bild hoch.
learn-photo-unreadable = Das kann ich nicht als Bild lesen. Sende eine vollständige PNG-, JPEG-, HEIC-, GIF- oder WebP-Datei.
learn-photo-too-long = Eine Seite des Bildes hat mehr als { $most } Pixel. Verkleinere es und sende es noch einmal.
learn-entry-stray-line = Sie hat keinen Tabulator, ist also vielleicht der Rest der Bedeutung darüber. Verbinde die beiden Zeilen oder setze, wenn es ein Wort ist, einen Tabulator dahinter.
learn-roster-empty = Ich habe keine Namen gefunden. Schreib einen in jede Zeile.
learn-roster-unclear = Ich weiß nicht, ob jede Zeile eine Person ist oder mehrere, also wurde niemand hinzugefügt. Schreib einen Namen in jede Zeile, oder ergänze eine Kopfzeile wie `Vorname,Nachname,Klasse`.
learn-bad-nickname = „{ $name }“ geht nicht als Spitzname. Er braucht einen Buchstaben oder eine Ziffer und darf bis zu { $limit } Zeichen haben.
learn-bad-list-name = Der Name einer Liste braucht einen Buchstaben oder eine Ziffer und darf bis zu { $limit } Zeichen haben.
learn-bad-due = Gib einen Wochentag an, eine Zahl von Tagen oder ein Datum im kommenden Jahr, etwa { $example }.
learn-photo-too-many-pixels = Das Bild hat mehr als { $most } Millionen Pixel. Verkleinere es und sende es noch einmal.

learn-skill =
    .picture = Wort zu Bild
    .word = Bild zu Wort
    .sentence = Satz
    .key = großer Buchstabe
    .small = kleiner Buchstabe
    .after = nächster Buchstabe
    .initial = Anfangsbuchstabe
    .count = wie viele
    .next = nächste Zahl
    .order = ordnen
    .sight = Wort erkennen
    .spell = schreiben
    .meaning = Wort zu Bedeutung
    .term = Bedeutung zu Wort
    .caption = Bild zu Satz
    .letter = Buchstabe
    .sound = Laut
learn-column =
    .date = Datum (UTC)
    .account = Konto
    .learner = Name
    .lesson = Lektion
    .level = Stufe
    .language = Sprache
    .question = Frage
    .item = Inhalt
    .right = Auf Anhieb richtig
learn-chart =
    .class = Stand der Klasse
    .right = Auf Anhieb richtig
    .last = { $count ->
        [one] Eine Lektion
       *[other] Letzte { $count } Lektionen
    }
    .date = { $day }.{ $month }.
    .hard = Fällt schwer
learn-report =
    .class = ### { $count ->
        [one] Eine Person lernt
       *[other] { $count } Lernende
    }
    .need-help = 🙋 Brauchen Hilfe: { $names }
    .all-well = 👍 Niemand liegt unter { $share } %.
    .class-hard = 🧩 Schwer für die Klasse: { $items }
    .hard-item = **{ $item }** ({ $count })
    .key = -# Jeder Prozentwert zählt die letzten { $recent } Antworten, auf Anhieb richtig.
    .on-account = { $name } ({ $account })
    .when = <t:{ $at }:R>
    .summary = { $name } · { $share } % · { $count ->
        [one] eine Lektion:
       *[other] { $count } Lektionen, zuletzt:
    } { $last }
    .with-hard = { $line } · fällt schwer: { $items }
    .not-begun = { $name } · noch keine Lektion
    .path = 🗺️ Auf dem Weg: { $stage }
    .list-share = 📝 { $list }: { $done } von { $size } geschafft
    .share = { $lesson } { $share } %
    .hard = ### Fällt schwer
    .nothing-hard = Gerade fällt nichts schwer.
    .missed = - **{ $item }** ({ $skill }): { $times } von { $asked } Mal falsch
    .more-missed = - und { $count } weitere
    .assigned = 📝 **{ $list }**, bis { $due }: von { $done } von { $count } geschafft
    .done = ✅ Geschafft ({ $count }): { $names }
    .begun = ⏳ Angefangen ({ $count }): { $names }
    .waiting = ⬜ Noch nichts ({ $count }): { $names }
    .list = 📝 **{ $list }** · { $count ->
        [one] ein Wort
       *[other] { $count } Wörter
    }

learn-say =
    .lobby = Tippe auf den grünen Pfeil, um weiterzulernen, oder wähle ein Bild.
    .map = Du hast { $stars ->
        [one] einen Stern
       *[other] { $stars } Sterne
    }.
    .go-on = Tippe auf den grünen Pfeil.
    .new = Schau!
    .new-letter = Das ist der Buchstabe
    .as-in = Wie in
    .means = Das heißt
    .letter = Finde den Buchstaben
    .new-sound = Das ist der Laut
    .sound = Finde den Laut
    .silent-e = Das e am Ende ist stumm.
    .listen = Hör zu!
    .blend = Tippe auf jeden Laut und dann auf den grünen Pfeil.
    .word = Finde das Wort
    .spell = Schreibe das Wort
    .it-was = Guter Versuch! Es war

badge-learn-top-marks = Bestnote
    .how = Zehn von zehn in einer schweren Lektion.
badge-learn-linguist = Sprachtalent
    .how = Zehn von zehn bei den Vokabeln.
badge-learn-graduate = Abschluss
    .how = Den ganzen Weg der Lektionen schaffen.
