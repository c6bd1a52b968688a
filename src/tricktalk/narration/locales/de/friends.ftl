### German for en/friends.ftl, whose comments apply. Model-written.

main-friends = Mit Freunden spielen
friends-open = Tisch eröffnen
friends-join = An einen Tisch setzen
friends-watch = An einem Tisch zuschauen
friends-back = Zurück an den Tisch von { $name }
friends-back-own = Deinen Tisch wieder öffnen: { $game }
friends-knock = Freunde, mit denen du gespielt hast
friend-knock = Am Tisch anklopfen
friend-forget = Aus der Liste streichen
ask-forget = { $name } aus der Liste streichen?
friends-discard = Einen aufbewahrten Tisch verwerfen
kept-own-table = Dein Tisch: { $game }, { $date }
kept-table = Der Tisch von { $name }, { $date }
kept-no-match = keine laufende Partie
ask-discard-table = Diesen Tisch endgültig verwerfen?
table-discarded = Tisch verworfen.
about-open-table = Kopiert eine Einladung, die du deinen Freunden schickst. Das Spiel kannst du am offenen Tisch noch ändern.
about-join-table = Kopiere zuerst die Nachricht mit der Einladung.
friends-unavailable = Das Spiel mit Freunden braucht das Paket iroh, das hier fehlt. Für Intel-Macs und für Arm-Python unter Windows gibt es das nicht.
only-with-friends = Das geht nur an einem Tisch mit Freunden.

option-name = Name unter Freunden
about-name = So heisst du für die anderen an einem Tisch mit Freunden.
value-name-none = keiner
option-network = Netzwerk
about-network = Im Internet helfen ein Relay und ein Suchdienst, einander zu erreichen. Das lokale Netz kommt ohne beide aus.
value-network-internet = Internet
value-network-local = Nur lokales Netz
option-relay = Relay
about-relay = Die Webadresse des eigenen Relays eines Vereins, für Tische, die du eröffnest. Gäste erfahren sie aus der Einladung.
value-relay-none = die öffentlichen
field-relay = Jetzt: { $now }. Tippe eine Webadresse, oder nichts für die öffentlichen Relays, dann Enter.
setting-not-relay = "{ $value }" ist keine Webadresse wie https://relay.example.

call-about-host = einen Tisch für Freunde eröffnen und die Einladung kopieren
call-about-join = sich an den Tisch von Freunden setzen; ohne Einladung gilt die aus der Zwischenablage
flag-name = wie du für die anderen heisst
flag-people = beginnen, sobald so viele Personen sitzen
flag-no-seat = für andere geben und keine Karten sehen
flag-port = der UDP-Port des Tisches
flag-local = ohne Relay und ohne Suchdienst
flag-watch = zuschauen, ohne einen Platz zu nehmen
call-too-many-people = Für --people gibt es zu wenige Plätze. Das Höchste ist { $most }.
from-too-long = Diese Aufzeichnung hat zu viele Runden für einen Tisch mit Freunden. Das Höchste ist { $most }.

room-invite = Einladung
invite-copied = Die Einladung ist kopiert. Füge sie in eine Nachricht an deine Freunde ein.
invite-not-copied = Hier gibt es keine Zwischenablage, also soll das Terminal die Einladung kopieren. Der Eintrag Einladung zeigt sie auch.
invite-changed = Die alte Einladung lässt niemand Neues mehr herein.
invite-copy = Kopieren
invite-show = Anzeigen
invite-spell = Buchstabieren
invite-not-on-clipboard = In der Zwischenablage ist keine Einladung.
invite-paste = Füge sie hier ein, oder tippe sie und drücke Enter.

room-dialling = Der Tisch wird angerufen.
room-not-yet = Warten auf den Tisch. Escape bricht ab.
room-knocking = Du klopfst an. Der Gastgeber wird gefragt.
room-joined = Du bist am Tisch.
room-joined-named = Du bist am Tisch von { $name }.
room-open-again = Dein Tisch ist wieder offen, mit derselben Einladung.
room-lost = Die Verbindung zum Tisch ist weg. Es wird neu angerufen.
room-host-left = Der Gastgeber ist gegangen und kann den Tisch wieder öffnen. Es wird 10 Minuten lang angerufen.
room-unlinked = Noch keine Verbindung zum Tisch. Es wird weiter angerufen.
room-linked-again = Die Verbindung ist wieder da.
room-gave-up = Der Tisch antwortet seit 10 Minuten nicht. Unter Mit Freunden spielen kannst du später zurück.
farewell-closed = Der Gastgeber hat den Tisch geschlossen.
farewell-wrong-secret = Diese Einladung ist falsch oder gilt für einen Tisch, der geschlossen wurde. Bitte um eine neue.
farewell-other-table = Der Gastgeber hat gerade einen anderen Tisch offen. Deine Partie bleibt erhalten.
farewell-stranger = Der Computer des Gastgebers kennt dich nicht. Bitte um eine Einladung.
farewell-not-now = Der Gastgeber hat dich nicht hereingelassen.
farewell-full = Der Tisch ist voll und hat schon 16 Zuschauer.
farewell-removed = Der Gastgeber hat dich vom Tisch entfernt.
farewell-elsewhere = Du hast dich in einem anderen Fenster an diesen Tisch gesetzt.
farewell-version = Der Gastgeber hat eine andere Version von Tricktalk. Ihr solltet beide aktualisieren.
farewell-malformed = Der Gastgeber konnte eine Nachricht dieses Computers nicht lesen. Ihr solltet beide Tricktalk aktualisieren.
version-newer = Der Gastgeber hat ein neueres Tricktalk. Aktualisiere deines, um mitzuspielen.
version-older = Der Gastgeber hat ein älteres Tricktalk und sollte aktualisieren.
host-malformed = Der Gastgeber hat eine sinnlose Nachricht geschickt, deshalb hast du den Tisch verlassen.
room-key-lost = Dieser Tisch wurde mit einem Schlüssel eröffnet, den dieser Computer nicht mehr hat. Eröffne einen neuen.
room-match-lost = Die Partie dieses Tisches ist nicht mehr auf diesem Computer. Ihre beendeten Runden kommen mit dem ersten Gast zurück, der sie hat.
friends-file-damaged = Eine Datei für das Spiel mit Freunden war beschädigt und heisst jetzt { $path }. Vielleicht braucht es eine neue Einladung.
friends-file-unusable = { $path } ist nicht nutzbar, deshalb erkennen deine Freunde diesen Computer nächstes Mal nicht: { $reason }

person-host = Gastgeber
person-guest =
    { $number ->
        [1] Erster Gast
        [2] Zweiter Gast
        [3] Dritter Gast
        [4] Vierter Gast
       *[other] Gast { $number }
    }
person-nameless = Jemand ohne Namen
person-namesake = Die Person namens { $name }
bot-alpha = Alpha
bot-bravo = Bravo
bot-charlie = Charlie
bot-delta = Delta
bot-echo = Echo

marked-bot = Bot { $name }
marked-away = { $name } (abwesend)
marked-stand-in = ein Bot für { $name }
present-bot = Bots: { $names }.
present-away = Abwesend: { $names }.
present-stand-in = Ein Bot spielt für: { $names }.
present-watching = Zuschauer: { $names }.
state-seated = spielt
state-watching = schaut zu
state-away = abwesend
state-stand-in = ein Bot spielt so lange
state-muted = stummgeschaltet

lobby-title = Tisch für { $game }
lobby-teams = { $first } gegen { $second }.
lobby-seats = Am Tisch: { $names }.
lobby-start = Partie beginnen
lobby-rules = Spiel und Regeln
lobby-waiting = Der Gastgeber hat die Partie noch nicht begonnen.
ask-start-alone = Es sitzt noch niemand bei dir. Mit Bots beginnen?
plan-game = { $game }, auf freien Plätzen Bots der Stufe { $level }.
plan-house-rules = Die Trumpfregeln sind nicht die üblichen
plan-arranged = Der Gastgeber hat den Startwert oder die Stellung gewählt, deshalb zählt die Partie nicht für die Statistik.
seat-with = Platz: { $name } mit { $partner }
seat-of = Der Platz von { $name }
seat-swap = Platz tauschen: { $name }
seat-swap-partner = Platz tauschen: { $name }. Neuer Partner: { $partner }
seat-none = Zuschauen, ohne Platz

command-friends = Tisch und Leute
room-people = Leute und Plätze
room-let-in = { $name } hereinlassen
room-give-seat = { $name } den Platz geben
room-say-no = { $name } absagen
room-stand-in = Einen Bot für { $name } spielen lassen
room-nudge = { $names } anstupsen
room-deal-now = Die nächste Runde jetzt geben
room-pause = Den Tisch anhalten
room-go-on = Die Pause beenden
room-to-lobby = Plätze oder Spiel ändern
room-hints = Tipps für alle
room-take-seat = Den Platz eines Bots übernehmen
room-remove = Vom Tisch entfernen
ask-remove = { $name } endgültig von diesem Tisch entfernen?
room-leave = Den Tisch verlassen
leave-keep-seat = Vorerst gehen und den Platz behalten
leave-give-up = Den Platz aufgeben
leave-keep-table = Vorerst gehen und die Partie für später behalten
leave-close-table = Den Tisch für alle schliessen

room-match = { $game } mit Freunden.
room-keys = K ist der Chat, J das Menü des Tisches.
room-awaits = Warten auf { $names }.
room-awaits-away = Warten auf die Rückkehr von { $name }.
room-waits-for-you = Der Tisch wartet auf deinen Zug.
room-behind = Der Tisch ist schon weiter. Enter springt vor.
room-paused = Der Tisch macht Pause.
room-move-refused = Dieser Zug gilt nicht: Der Tisch ist schon weiter.
room-hints-on = Tipps sind für alle an.
room-hints-off = An diesem Tisch sind Tipps aus.
room-no-undo = Unter Freunden wird nichts zurückgenommen.
room-rules-stay = Die Regeln dieses Tisches ändert nur der Gastgeber, zwischen den Partien.
missed-meanwhile = Inzwischen:
missed-round = Runde { $number } ist vorbei.
result-arrived = Ein Ergebnis ist angekommen. { $result }.
room-recovered = Der Computer des Gastgebers hatte Züge verloren. Die beendeten Runden gelten, der Rest wird neu gegeben.
room-recovered-over = Der Computer des Gastgebers hatte das Ende der Partie verloren. Es ist wieder da.
missed-tricks = Gespielte Stiche: { $count }.

notice-sits = { $name } setzt sich.
notice-watches = { $name } schaut zu.
own-watches = Du schaust zu und hast keine Karten.
notice-renamed = { $name } heisst jetzt { $now }.
own-renamed = Du heisst jetzt { $name }.
notice-lost = { $name } hat die Verbindung verloren. Der Platz bleibt reserviert.
notice-left = { $name } ist vorerst gegangen. Der Platz bleibt reserviert.
notice-lacks-result = { $name } hat das Ergebnis noch nicht. Es kommt an, wenn ihr euch wieder an einem Tisch trefft.
room-stand-in-how = Mit J spielt so lange ein Bot.
notice-gone = { $name } ist gegangen.
notice-gives-up = { $name } ist gegangen. Bot { $bot } übernimmt den Platz.
notice-back = { $name } ist wieder da.
notice-stand-in = Ein Bot spielt so lange für { $name }.
own-stand-in = Ein Bot spielt so lange für dich. Jede Taste holt deinen Platz zurück.
notice-takes-back = { $name } übernimmt wieder vom Bot.
own-takes-back = Du hast deinen Platz zurück.
notice-takes-over = { $name } übernimmt von Bot { $bot }.
own-takes-over = Der Platz gehört dir.
notice-removed = Der Gastgeber hat { $name } entfernt.
notice-nudges = { $name } stupst dich an: Der Tisch wartet.
notice-nudged = { $name } wurde angestupst.
notice-knocks = { $name } klopft an. Antworte mit J.
notice-asks = { $name } möchte den Platz von Bot { $bot }. Antworte mit J.
notice-asked = Der Gastgeber wird gefragt.
notice-declined = Diesen Platz bekommst du jetzt nicht.
notice-goes-on = Die Pause ist vorbei.

command-say = Eine Chatzeile schreiben
chat-offer = Als Chatzeile senden?
chat-offer-keys = Enter sendet, Escape bricht ab.
chat-title = Chat
chat-line = Chat von { $name }: { $text }
chat-own = Du sagst: { $text }
chat-past = { $name }: { $text }
chat-more = Mehr von { $name } steht im Chatverlauf.
chat-too-long = Das ist zu lang für eine Chatzeile. Die Grenze ist { $most }.
chat-history = Chatverlauf
chat-phrases = Fertige Sätze
chat-mute = Stummschalten
chat-unmute = Wieder hören
chat-muted = Stummgeschaltet.
chat-unmuted = Nicht mehr stumm.
phrase-hello = Hallo!
phrase-well-played = Gut gespielt!
phrase-thanks = Danke.
phrase-sorry = Entschuldigung.
phrase-one-moment = Einen Moment, bitte.
phrase-good-game = Schöne Partie!
phrase-again = Noch eine Partie?
phrase-must-go = Ich muss gehen.

goodbye-table = Auf Wiedersehen. Mit Freunden spielen, im Hauptmenü, führt an diesen Tisch zurück.
bar-say = Chat
bar-friends = Tisch

chat-with-end = { $line } (Ende des Chats.)
