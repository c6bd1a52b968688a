### French for en/groups.ftl, whose comments apply. Model-written.

group-rules = Robots et règles maison
group-multipliers = Chaque multiplicateur
group-speech = Parole et sons
group-language = Langue, clavier et noms
group-table = La table
option-large_print = Gros caractères
about-large_print = Cartes et menus en grandes lettres qui suivent la taille de la fenêtre, sans le tapis. Pour agrandir les phrases, agrandissez la police du terminal.
group-hand = La main et le jeu
group-friends = Jouer entre amis
group-connection = Réseau et relais

options-keys = Les flèches gauche et droite changent une valeur, et Entrée l'ouvre.
options-typed = Tapez un numéro, ou le nom d'une option de n'importe quel groupe.
step-back-left = Flèche gauche pour revenir au français.
step-back-right = Flèche droite pour revenir au français.

view-speaking-table = Table avec la parole
table-speech-is-off = Entrée rétablit la parole.
ask-voice-off = Couper la voix du système?
ask-voice-off-silence = Seul un lecteur d'écran parlera alors.

new-start = Commencer
about-start = Entrée lance cette partie. Les flèches gauche et droite changent de jeu.

item-numbered-worded = { $number } pour { $item }
