### French for en/table.ftl, whose comments apply. Model-written.

table-cramped = La table demande { $columns } colonnes et { $rows } lignes. Agrandissez la fenêtre, ou appuyez sur Entrée pour l'affichage Texte.

table-round = Manche { $number }
table-round-of = Manche { $number } sur { $rounds }
table-round-so-far = { $round }, déjà { $us }–{ $them }
table-goal-jass = en { $limit }
table-goal-apple = en { $limit }
table-goal-nines = de { $limit } à 0
table-par = { $count } plis gardent le score
table-us = Nous
table-them = Eux

table-trump = Atout
table-turned = Retournée
table-kitty = Talon
table-spare = Réserve
table-last-trick = Dernier pli

table-dealer = donneur
table-did-trump = atout
table-did-pass = chibre
table-did-six = 6 échangé
table-did-kitty = talon pris
table-did-keep = main gardée
table-did-trade = main échangée
table-tricks =
    { $count ->
        [one] { $count } pli
       *[other] { $count } plis
    }
table-tricks-of = plis { $count } sur { $par }
table-tricks-over = { $count } plis ({ $change })
table-points =
    { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }

table-scores = Scores
table-round-column = Manche
table-trick-number = Pli { $number }
table-form-won = Gagné
table-form-lost = Perdu
