# Model-translated. No native speaker has checked it.

command-privacy = Was Parlour über dich speichert
command-privacy-export = Lade alles herunter, was über dich gespeichert ist
command-privacy-forget = Lösche alles, was über dich gespeichert ist

privacy-policy =
    ## Was ich speichere
    Deine Discord-ID und deinen Anzeigenamen zu jedem Spiel, das du spielst, deine Ergebnisse, deine Sprachwahl und, falls vorhanden, die Lernenden deines Kontos und den Lernfortschritt. Ich lese keine Nachrichten außer den DMs, die du mir schickst, und behalte davon nur ein Geheimnis, mit dem ein Spiel beginnt.
    Ein beendetes oder angehaltenes Spiel bleibt { $closed } Tage gespeichert, ein liegen gebliebenes { $open }. Ergebnisse bleiben, bis du sie löschst, oder bis 30 Tage nach meiner Entfernung vom Server.
    `/privacy export` gibt dir eine Kopie, und `/privacy forget` löscht alles.
privacy-exported = Hier ist deine Kopie, mit den Daten von allen Servern:
privacy-sure =
    ## Alle deine Daten löschen?
    Deine Ergebnisse, Plätze in Bestenlisten, Serien, Solospiele, Lernenden und Lernfortschritte werden auf allen Servern gelöscht. Du verlässt alle Spiele mit anderen, und dein Name wird daraus entfernt. **Das lässt sich nicht rückgängig machen.** Mit `/privacy export` bekommst du vorher eine Kopie.
privacy-confirm = Alles löschen
privacy-keep = Behalten
privacy-kept = Es wurde nichts gelöscht.
privacy-forgotten = Erledigt: Ich habe nichts mehr über dich gespeichert. Nachrichten, die schon in einem Kanal stehen, bleiben dort.
