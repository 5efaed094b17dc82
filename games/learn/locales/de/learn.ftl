# Model-translated. No native speaker has checked it.

learn-name = Lektionen
learn-about = Wörter, Sätze, Buchstaben und Zahlen für alle, die lesen oder eine Sprache lernen.
learn-rules =
    Eine Lektion hat zehn Fragen, auf einer Karte, die nur du siehst. Drücke eine Antwort, nutze „Eintippen“ oder tippe `/learn answer`.
    Richtig beim ersten Versuch gibt einen Stern. Nach einem Fehler versuchst du es noch einmal, nach zweien siehst du die Antwort. Was du nicht wusstest, kommt später wieder.
    Mit `/learn start` wählst du Stufe und Sprache. Für Lehrkräfte gibt es `/teacher`.

learn-lesson-word-to-picture = Wort zu Bild
learn-lesson-picture-to-word = Bild zu Wort
learn-lesson-sentences = Sätze
learn-lesson-alphabet = Alphabet
learn-lesson-counting = Zählen
learn-level-easy = Leicht
learn-level-hard = Schwer
learn-level-own = Freie Wahl

learn-who = Wer bist du?
learn-which = Wähle eine Lektion!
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
learn-in-english = Diese Sätze sind auf Englisch.
learn-score = ### Punkte: { $score }/{ $total }
learn-stopped = ### Bis bald!{ $stars ->
        [0] {""}
        [one] {" "}Du hast einen Stern gewonnen.
       *[other] {" "}Du hast { $stars } Sterne gewonnen.
    }
learn-type-it = Eintippen
learn-stop = Aufhören
learn-lobby = Mehr Lektionen

learn-foot =
    .hello = Hallo!
    .named = Hallo, { $name }!
    .again = Versuch es noch einmal!
    .on = Weiter so!
learn-praise =
    .all = Alle Sterne!
    .most = Gut gemacht!
    .some = Du lernst dazu!
    .stopped = Bis bald!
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

learn-type =
    .picture = Tippe die Zahl unter dem Bild
    .word = Tippe eines der Wörter
    .letter = Tippe einen Buchstaben
    .number = Tippe eine Zahl
    .order = Tippe die Zahlen von klein nach groß
learn-unread = { $how }. Du hast deinen Versuch noch!
learn-unread-choices = { $how }: { $choices }. Du hast deinen Versuch noch!
learn-repeat = Das hattest du schon. Wähle etwas anderes!

learn-entry-too-long = Das sind { $length } Zeichen, und auf die Karte passen { $limit }.
learn-entry-no-letters = Ich finde da weder Wort noch Satz. Es braucht mindestens einen Buchstaben.
learn-entry-odd = Das kann ich nicht auf eine Karte schreiben: { $characters }. Nimm lateinische Buchstaben und gib das Emoji getrennt an.
learn-entry-no-picture = „{ $text }“ braucht ein Bild. Gib ein Emoji an oder lade mit `/teacher add-word` oder `/teacher add-sentence` eines hoch.
learn-entry-many-emoji = { $most ->
        [one] Ein Wort bekommt ein Emoji.
       *[other] Ein Satz bekommt bis zu { $most } Emojis.
    }
learn-entry-lost-emoji = Das Emoji fehlt oder ist beschädigt. Speichere eine Tabelle als „CSV UTF-8“, dann bleiben Emojis erhalten.
learn-entry-not-emoji = „{ $text }“ ist kein Standard-Emoji. Nimm eines wie 🐶 oder lade ein Bild hoch.
learn-entry-no-sprite = Für { $emoji } habe ich kein Bild. Nimm ein anderes Emoji oder lade ein Bild hoch.
learn-entry-twice = In Zeile { $row } steht derselbe Text mit einem anderen Bild.
learn-entry-extra-cells = Diese Zeile hat zu viele Zellen. Setze einen Satz mit Komma in Anführungszeichen.
learn-import-too-long = Die Datei hat { $rows } Zeilen, und ich nehme bis zu { $most }.
learn-import-empty = Die Datei hat Überschriften, aber keine Wörter darunter.
learn-photo-unreadable = Das kann ich nicht als Bild lesen. Sende eine vollständige PNG-, JPEG-, GIF- oder WebP-Datei.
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
    .lessons = Lektionen
    .last = { $count ->
        [one] Eine Lektion
       *[other] Letzte { $count } Lektionen
    }
    .date = { $day }.{ $month }.
