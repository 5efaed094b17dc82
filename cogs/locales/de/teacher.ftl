# Model-translated. No native speaker has checked it.

command-teacher = Werkzeuge für alle, die hier unterrichten
command-teacher-progress = Sieh, wie die Lernenden vorankommen (nur du siehst es)
    .learner = Verlauf und Schwierigkeiten einer Person (Standard: die ganze Klasse)
    .learner-name = person
command-teacher-learners = Füge Lernende hinzu, die sich dieses Konto teilen
    .names = Spitznamen, durch Kommas getrennt (ohne Angabe fügst du eine Liste ein)
    .names-name = namen
    .file = Oder eine Klassenliste als Datei. Nur die Namen werden behalten.
    .file-name = datei
command-teacher-level = Lege die Stufe für eine Person oder für alle fest
    .level = Sie geht der eigenen Wahl vor
    .level-name = stufe
    .learner = Wessen Stufe (die von allen, wenn du nichts angibst)
    .learner-name = person
command-teacher-add-word = Füge den Lektionen ein eigenes Wort hinzu
    .word = Das Wort, wie es gelesen werden soll
    .word-name = wort
    .emoji = Sein Bild als ein Emoji (muss nicht sein)
    .emoji-name = emoji
    .picture = Oder sein Bild als Datei
    .picture-name = bild
    .language = Die Sprache des Wortes (deine, wenn du nichts angibst)
    .language-name = sprache
    .meaning = Seine Übersetzung oder Erklärung
    .list = Die Liste, in die es kommt, neu oder vorhanden
    .list-name = liste
    .meaning-name = bedeutung
command-teacher-add-sentence = Füge der Satzlektion einen eigenen Satz hinzu
    .sentence = Der Satz, wie er gelesen werden soll
    .sentence-name = satz
    .emoji = Sein Bild, als bis zu sechs Emojis
    .emoji-name = emoji
    .picture = Oder sein Bild als Datei
    .picture-name = bild
    .list = Die Liste, in die es kommt, neu oder vorhanden
    .list-name = liste
command-teacher-import = Importiere eine Liste aus einer Tabelle, einem Dokument, Anki, Quizlet oder Kahoot
    .file = Eine Tabelle, ein Dokument oder eine Textdatei (weglassen, um die Liste einzufügen)
    .file-name = datei
    .language = Die Sprache der Wörter (deine, wenn du nichts angibst)
    .language-name = sprache
    .skip-bad-rows = Übernimm die guten Zeilen, auch wenn manche fehlerhaft sind
    .skip-bad-rows-name = fehler-überspringen
    .list = Die Liste, in die sie kommen (Standard: der Dateiname)
    .list-name = liste
command-teacher-lists = Sieh deine Listen, und wer sie geschafft hat
    .list = Eine Liste (Standard: alle)
    .list-name = liste
command-teacher-assign = Gib deinen Lernenden eine Liste bis zu einem Datum auf
    .list = Welche Liste
    .due = Ein Wochentag, ein Datum oder eine Zahl von Tagen (Standard: 7)
    .list-name = liste
    .due-name = frist
    .learners = Namen, durch Kommas getrennt (Standard: alle, oder wer sie schon hat)
    .learners-name = lernende
command-teacher-race = Starte ein Rennen mit einer Liste, für die ganze Klasse
    .list = Welche Liste
    .list-name = liste
command-teacher-remove = Entferne ein Wort, einen Satz, eine Liste oder eine Person
    .item = Was entfernt werden soll
    .item-name = eintrag
command-teacher-rename = Nenne eine Lektion so, wie deine Lernenden sie nennen
    .game = Welche Lektion
    .game-name = lektion
    .name = Ihr neuer Name (ohne Angabe bekommt sie ihren eigenen zurück)
    .name-name = name
command-teacher-pin = Setze, ändere oder entferne die PIN, die diese Werkzeuge auf deinem Konto schützt
    .reset = Für Admins: entferne die vergessene PIN dieser Person
    .reset-name = zurücksetzen
command-teacher-unlock = Gib deine PIN ein, um die Werkzeuge zu öffnen

teacher-forbidden = Diese Werkzeuge sind für Lehrkräfte: alle mit „Server verwalten“ oder mit der Rolle aus `/settings teacher-role`. `/learn start` beginnt eine Lektion.
teacher-unlocked = 🔓 Die Werkzeuge sind für { $minutes } Minuten offen, oder bis eine Lektion beginnt.
teacher-already-open = 🔓 Die Werkzeuge sind schon offen.
teacher-no-pin = 🔓 Die Werkzeuge sind offen, denn dieses Konto hat keine PIN. `/teacher pin` setzt eine.
teacher-see-progress = Fortschritt ansehen
teacher-try-again = Noch einmal
teacher-pin-form = Deine PIN
    .pin = PIN
    .old = Bisherige PIN
    .new = Neue PIN
    .changed = Neue PIN (leer lassen für keine)
    .again = Neue PIN wiederholen
    .hint = { $shortest } bis { $longest } Ziffern
teacher-pin-differs = Die beiden neuen PINs sind verschieden, darum wurde nichts geändert.
teacher-pin-unfit = Eine PIN hat { $shortest } bis { $longest } Ziffern. Nichts wurde geändert.
teacher-pin-set = 🔒 Deine PIN ist gesetzt, nur für diesen Server oder Chat. Die Werkzeuge sperren sich, wenn auf diesem Konto eine Lektion beginnt, oder nach { $minutes } Minuten.
teacher-pin-removed = 🔓 Deine PIN ist entfernt.
teacher-reset = 🔓 Die PIN ist entfernt. Mit `/teacher pin` kann die Person eine neue setzen.
teacher-reset-forbidden = Nur wer die Berechtigung „Server verwalten“ hat, kann die PIN einer anderen Person entfernen.
teacher-reset-needless = Diese Person hat hier keine PIN.

teacher-names-form = Lernende hinzufügen
    .names = Ein Name pro Zeile
    .example = Vornamen oder Spitznamen genügen
teacher-enrolled = ✅ { $count ->
        [one] Eine Person hinzugefügt.
       *[other] { $count } Personen hinzugefügt.
    }{ $repeats ->
        [0] {""}
        [one] {" "}Ein Name war schon da.
       *[other] {" "}{ $repeats } Namen waren schon da.
    } `/learn start` bietet jetzt diese Namen an, jeden mit einem Abzeichen:
teacher-undrawn = ⚠️ Meine Bilder haben nur lateinische, griechische und kyrillische Buchstaben und können { $names } nicht schreiben. Das Abzeichen ist trotzdem zu sehen.
teacher-level-set = ✅ Die Stufe von { $name } ist jetzt: **{ $level }**.
teacher-level-set-all = ✅ Die Stufe für alle ist jetzt: **{ $level }**.
teacher-learner-unknown = Ich kenne niemanden namens { $name }. `/teacher progress` zeigt alle.
teacher-learner-gone = Diese Person wurde entfernt. `/teacher progress` zeigt die anderen.
teacher-learner-removed = **{ $name }** ist entfernt. Fügst du den Namen wieder hinzu, kommt der Fortschritt zurück, außer du löschst ihn.
teacher-erase = Ergebnisse endgültig löschen
teacher-erased = Lektionen, Antworten und Ergebnisse sind gelöscht.

teacher-no-learners = Hier hatte noch niemand eine Lektion. `/learn start` beginnt eine, und `/teacher learners` fügt eine Klasse hinzu.
teacher-class-alt = Ein Balken für jede Person in der Liste darunter
teacher-page = Seite { $page } von { $pages }
teacher-previous = Zurück
teacher-next = Weiter
teacher-look-closer = Eine Person ansehen
teacher-whole-class = Ganze Klasse
teacher-download = CSV herunterladen
teacher-csv = Hier sind alle Antworten, eine pro Zeile.
teacher-level-is = -# Stufe: { $level }
teacher-chart-alt = Ein Diagramm der auf Anhieb richtigen Antworten, Lektion für Lektion: { $shares }

teacher-emoji-or-picture = Gib ein Emoji oder ein Bild an, nicht beides.
teacher-added = ✅ **{ $text }** ist hinzugefügt.
teacher-replaced = ✅ **{ $text }** ist ersetzt.
teacher-word-plan = Es eröffnet die nächsten Wortlektionen ({ $language }) für alle, die es noch nicht hatten, und bleibt dann auf der Stufe { $level }. So sieht es aus:
teacher-sentence-plan = Er eröffnet die nächste Satzlektion für alle, die ihn noch nicht hatten. So sieht er aus:
teacher-pair-plan = Alle sehen es am Anfang ihrer nächsten Vokabel-Lektion. So sieht es aus:
teacher-remove = Entfernen
teacher-removed = **{ $text }** ist entfernt.
teacher-item-unknown = Unter diesem Namen wurde nichts hinzugefügt. Wähle aus den Vorschlägen von `/teacher remove`.
teacher-renamed = ✅ { $lesson } heißt jetzt **{ $name }**. Der eigene Name funktioniert weiterhin.
teacher-unnamed = ✅ **{ $lesson }** hat wieder den eigenen Namen.
teacher-name-taken = Dieser Name steht schon für { $lesson }. Wähle einen anderen.

teacher-lists = ### { $count ->
        [one] Eine Liste
       *[other] { $count } Listen
    }
teacher-no-lists = Es gibt noch keine Liste. `/teacher import` macht eine aus einer Datei, und `/teacher add-word` hat die Option `liste`.
teacher-list-unknown = Diese Liste wurde entfernt. `/teacher lists` zeigt die anderen.
teacher-list-removed = Die Liste **{ $list }** wurde mit ihren Einträgen entfernt.
teacher-open-list = Eine Liste öffnen
teacher-all-lists = Alle Listen
teacher-who-has-done = Wer die Liste geschafft hat
teacher-assign-week = Für nächste Woche aufgeben
teacher-assigned = ✅ Aufgegeben. „Weiterlernen“ in `/learn start` bringt den Lernenden diese Liste, bis jedes Wort einmal richtig war.
teacher-assign-to-all = Allen aufgeben
teacher-withdraw = Zurückziehen
teacher-withdrawn = Die Liste ist nicht mehr aufgegeben.
teacher-due = { $weekday }, { $date } ({ $when })
    .tomorrow = morgen
    .in = in { $days } Tagen
    .days = { $days } { $days ->
        [one] Tag
       *[other] Tage
    }
