### German for en/menus.ftl, whose comments apply. Model-written.

key-enter = Enter
key-escape = Esc
key-space = Leerzeichen
key-comma = Komma
key-full-stop = Punkt
key-question = Fragezeichen
key-unused = Diese Taste tut nichts. M zeigt die Aktionen.

item-value = { $label }: { $value }
item-key = { $label }, { $key }
item-place = { $item }, { $number } von { $count }
# With a full stop the number would be read as an ordinal.
item-numbered = { $number }: { $item }
back-at-table = Zurück am Tisch.

answer-yes = Ja
answer-no = Nein
question-keys = Enter bestätigt, jede andere Taste bricht ab.
question-typed = Tippe ja oder nein.
cancelled = Abgebrochen.
ask-quit = Beenden?
ask-kitty = Deine Karten gegen den Stock tauschen?
ask-kitty-loses = Du würdest die eben ertauschte Karte verlieren: { $card }.
ask-trade = Deine Karten gegen die Reserve tauschen?
ask-new-match = Jetzt eine neue Partie mit diesen Optionen beginnen?
ask-new-match-kept = Die laufende bleibt gespeichert.
ask-delete = Diese Partie endgültig löschen?
ask-reset-options = Die Optionen zurücksetzen?
ask-reset-statistics = Die ganze Statistik endgültig löschen?
field-number = Jetzt: { $now }. Tippe eine Zahl von { $least } bis { $most }, dann Enter.
field-name = Jetzt: { $now }. Tippe einen Namen, oder nichts für den üblichen, dann Enter.
field-full = Das ist zu lang.
field-empty = Leer.
field-erased = { $text } gelöscht

main-continue = Weiterspielen
main-new = Neue Partie
main-statistics = Statistik
main-past = Frühere Partien
main-unfinished = Offene Partien

actions-title = Aktionen
command-play = { $card } spielen
command-choose = Auswahl öffnen
command-six = Trumpf-Sechs tauschen
command-kitty = Stock nehmen
command-rematch = Revanche
command-trump = Trumpffarbe
command-table = Karten auf dem Tisch
command-card1 = Erste Karte auf dem Tisch
command-card2 = Zweite Karte auf dem Tisch
command-card3 = Dritte Karte auf dem Tisch
command-card4 = Vierte Karte auf dem Tisch
command-card5 = Fünfte Karte auf dem Tisch
command-led = Ausgespielte Farbe
command-hand = Alle Handkarten
command-playable = Spielbare Karten
command-last = Letzter Stich
command-unseen = Ungesehene Karten
command-score = Spielstand
command-teams = Teams, Geber und Runde
command-turn = Wer ist dran
command-sheet = Punktetafel
command-repeat = Letzte Meldung wiederholen
command-earlier = Frühere Meldung
command-later = Spätere Meldung
command-actions = Menü der Aktionen
command-options = Optionen
command-help = Hilfe
command-menu = Hauptmenü
command-quit = Beenden

bar-play = spielen
bar-choose = wählen
bar-collect = abräumen
bar-confirm = bestätigen
bar-cancel = abbrechen
bar-back = zurück
bar-next = weiter
bar-actions = Menü
bar-help = Hilfe
bar-last = Stich
bar-options = Optionen
bar-quit = Ende
bar-rematch = Revanche
bar-earlier = früher
bar-later = später

choose-trump = Trumpf wählen
choose-trade = Behalten oder tauschen
choice-pass = Schieben: Mein Partner wählt den Trumpf
choice-keep = Behalten
choice-trade = Gegen die Reserve tauschen
choice-six = Sechs tauschen
choice-kitty = Stock nehmen

no-match = Es läuft keine Partie.
close-menu-first = Schliesse zuerst das Menü, mit Escape.
only-apple-swaps = Die Sechs wird nur beim Apfel getauscht.
no-kitty-in-jass = Beim Jass gibt es weder Stock noch Tausch.
rematch-too-early = Die Revanche kommt nach der Partie. Spiele fertig, oder gehe mit M ins Hauptmenü.
no-table-here = Dieses Terminal kann den Tisch nicht zeichnen. Es geht als Text weiter.

history-empty = Noch keine Meldungen.
history-first = Älteste: { $text }
history-last = Neueste: { $text }

round-over = Runde { $number } ist zu Ende.
summary-next = Nächste Runde
sheet-round = Runde { $number }: { $points }. Stand: { $scores }.
sheet-round-unfinished = Runde { $number } bisher: { $points }.
stored-unfinished = { $game }, Runde { $round }: { $scores }; Stufe { $level }, { $date }
stored-won = { $game } gewonnen: { $scores }; Stufe { $level }, { $date }
stored-lost = { $game } verloren: { $scores }; Stufe { $level }, { $date }
stored-older = Ältere Partien
stored-none = Keine Partien.
stored-delete = Löschen
stored-deleted = Partie gelöscht.
statistics-page-title = { $game }, { $level }
statistics-won-of = { $won } von { $count } gewonnen
statistics-none-yet = Noch keine Statistik: Spiele zuerst eine Partie fertig.
statistics-reset-item = Statistik löschen
statistics-were-reset = Statistik gelöscht.
options-were-reset = Optionen zurückgesetzt.

search-compiling = Die Bots machen sich bereit. Das dauert bis zu einer Minute, nur beim ersten Mal.
search-lost = Die Bots können nicht vorausrechnen. Sie spielen nur mit dem Gelernten weiter.
speech-gone = { $reason } Es geht als Text weiter.
speech-gone-table = { $reason } Es geht ohne Sprachausgabe weiter.
speech-back = Die Sprachausgabe ist wieder da.
speech-heading = Tricktalk spricht. Fragezeichen öffnet die Hilfe, Q beendet.
goodbye = Auf Wiedersehen.
goodbye-kept = Auf Wiedersehen. «Weiterspielen» holt diese Partie zurück.
crashed = Tricktalk muss wegen eines unerwarteten Fehlers schliessen. Deine Partie ist gespeichert.
crashed-log = Ein Protokoll für die Fehlermeldung liegt in { $path }.

welcome = Willkommen bei Tricktalk.
welcome-language = Welche Sprache?
welcome-view = Wie möchtest du spielen?
welcome-table = Tisch: gezeichnete Karten auf dem Bildschirm
welcome-speech = Sprachausgabe: über deinen Screenreader, mit Braille
welcome-text = Text: einfache Zeilen, für Konsolen-Screenreader und Windows Narrator
welcome-prompt = Tippe eine Zahl und Enter, oder nur Enter für { $default }.
welcome-voice = Es läuft kein Screenreader. Soll eine Systemstimme sprechen?
welcome-done = Du kannst das später in den Optionen ändern, mit Alt+O.

typed-unknown = «{ $text }» ist weder Zug noch Befehl. Tippe «Hilfe» für die Liste.
typed-no-item = Tippe eine Zahl von 1 bis { $count } oder «zurück».
typed-too-long = Diese Zeile hat mehr als { $most } Zeichen und wurde übergangen.

# A lone k is the king, so both suits in K take two letters. Ecken and Schaufel are the Swiss names.
typed-suit-C = kr, treff
typed-suit-D = ka, e, ecke, ecken, egge
typed-suit-H = h, herzen
typed-suit-S = p, s, schaufel, schaufeln, schufle, schippe
typed-rank-2 = zwo, zweier
typed-rank-3 = dreier
typed-rank-4 = vierer
typed-rank-5 = fuenf, fünfer
typed-rank-6 = sechser, sechsi
typed-rank-7 = siebner, siebener, sibni
typed-rank-8 = achter, achti
typed-rank-9 = neuner, nell, nüni
typed-rank-10 = zehner, banner, zäni
typed-rank-J = b, bub, bauer, buur, puur, under
typed-rank-Q = d, ober
typed-rank-K = k, koenig
typed-rank-A = a, as
typed-of = in, von
typed-trump = trumpf, als trumpf, ist trumpf
typed-pass = schieben, schiebe, geschoben
typed-six = sechs, rauben
typed-kitty = stock
typed-keep = behalte, karten behalten
typed-trade = tausche, karten tauschen
