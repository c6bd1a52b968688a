table-letters = B D K A
table-letters-swiss = U O K A

table-choose-trump = Trumpf wählen
table-choose-trade = Behalten oder tauschen?
table-choice-pass = Schieben
table-choice-keep = Behalten
table-choice-trade = Tauschen

table-initials-west = W
table-initials-northwest = NW
table-initials-north = N
table-initials-northeast = NO
table-initials-east = O

table-column-before = Vorher
table-column-points = Punkte
table-column-tricks = Stiche
table-column-weis = Weis
table-column-stoeck = Stöck
table-column-bonus = Match
table-column-sum = Summe
table-column-score = Stand

table-putz = Putz
table-apple = Apfel
table-weis = Weis { $points }
table-unseen = Noch nicht gesehen
table-shown = gezeigt, kommt noch

table-played = Gespielt
table-better = Besser
table-led = Ausspiel
table-took = Stich

keycap-enter = Enter
keycap-escape = Esc
keycap-tab = Tab
keycap-space = Leertaste
keycap-pageup = Bild↑
keycap-pagedown = Bild↓

keys-along = Durch deine Karten
keys-suits = Von Farbe zu Farbe, oder durch eine Liste
keys-playable = Nächste spielbare Karte
keys-play = Karte spielen oder wählen, wie ein Klick
keys-back = Zurück
keys-digits = Diese Karte auf dem Tisch, und wer sie gespielt hat

table-stat-number = { $number }
table-stat-of = von { $total }
table-stat-range = { $fewest } bis { $most }
table-stat-mean = Schnitt { $mean }
table-stat-recent = Zuletzt gewonnen

table-mark-bot = Bot
table-mark-away = abwesend
table-mark-stand-in = Bot spielt
table-watchers = Zuschauer: { $number }

bar-step = ändern
bar-more = mehr
