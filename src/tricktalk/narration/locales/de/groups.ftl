### German for en/groups.ftl, whose comments apply. Model-written.

group-rules = Bots und Hausregeln
group-multipliers = Einzelne Multiplikatoren
group-speech = Sprachausgabe und Töne
group-language = Sprache, Tastatur und Namen
group-table = Der Tisch
option-large_print = Grossdruck
about-large_print = Karten und Menüs in Blockschrift, die mit dem Fenster wächst, ohne Teppich. Für grössere Sätze vergrösserst du die Schrift des Terminals.
group-hand = Hand und Spiel
group-friends = Mit Freunden spielen
group-connection = Netzwerk und Relay

options-keys = Pfeil links und rechts ändern einen Wert, und Enter öffnet ihn.
options-typed = Tippe eine Zahl oder den Namen einer Option, egal aus welcher Gruppe.
step-back-left = Pfeil links führt zurück zu Deutsch.
step-back-right = Pfeil rechts führt zurück zu Deutsch.

view-speaking-table = Tisch mit Sprachausgabe
table-speech-is-off = Enter schaltet sie wieder ein.
ask-voice-off = Die Systemstimme ausschalten?
ask-voice-off-silence = Dann spricht nur noch ein Screenreader.

new-start = Starten
about-start = Enter startet diese Partie. Pfeil links und rechts wählen ein anderes Spiel.

item-numbered-worded = { $number } für { $item }
