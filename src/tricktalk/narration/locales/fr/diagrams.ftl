table-letters = V D R A
table-letters-swiss = V D R A

table-choose-trump = Choisir l'atout
table-choose-trade = Garder ou échanger?
table-choice-pass = Chibrer
table-choice-keep = Garder
table-choice-trade = Échanger

table-initials-west = O
table-initials-northwest = NO
table-initials-north = N
table-initials-northeast = NE
table-initials-east = E

table-column-before = Avant
table-column-points = Points
table-column-tricks = Plis
table-column-weis = Annonces
table-column-stoeck = Stöck
table-column-bonus = Match
table-column-sum = Somme
table-column-score = Score

table-putz = poutz
table-apple = pomme
table-weis = annonce { $points }
table-unseen = Pas encore vues
table-shown = vue, encore en jeu

table-played = Joué
table-better = Mieux
table-led = entame
table-took = prend le pli

keycap-enter = Entrée
keycap-escape = Échap
keycap-tab = Tab
keycap-space = Espace
keycap-pageup = PgPréc
keycap-pagedown = PgSuiv

keys-along = Parcourir votre main
keys-suits = Changer de couleur, ou parcourir une liste
keys-playable = Prochaine carte jouable
keys-play = Jouer la carte ou choisir, comme un clic
keys-back = Retour
keys-digits = Cette carte sur la table, et qui l'a jouée

table-stat-number = { $number }
table-stat-of = sur { $total }
table-stat-range = { $fewest } à { $most }
table-stat-mean = moy. { $mean } pts
table-stat-recent = Dernières parties gagnées

table-mark-bot = robot
table-mark-away = hors ligne
table-mark-stand-in = robot joue
table-watchers = spectateurs: { $number }

bar-step = changer
bar-more = suite
