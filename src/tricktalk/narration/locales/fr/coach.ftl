### French for en/coach.ftl, whose comments apply. Model-written.

command-hint = Conseil
command-review = Analyser vos choix
command-return = Revenir où vous étiez
bar-hint = conseil
review-round-item = Analyser cette manche
review-match-item = Analyser la partie
step-item = Revoir la manche, cartes sur table
step-rounds-item = Revoir une manche

amount-jass =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
amount-apple = { $count } poutz
amount-nines =
    { $count ->
        [one] { $count } pli
       *[other] { $count } plis
    }

hint-out-of-turn = Le conseil vient à votre tour.
hint-equal = À peu près aussi bon: { $moves }.
hint-all-equal = Tout autre coup est à peu près aussi bon.

reason-only = { $move }: vous n'avez pas d'autre coup.
reason-none = { $move }.
reason-gain = { $move }: en moyenne { $amount } de mieux que le coup «{ $other }».
reason-scores = { $move }: le choix de l'expert, vu les scores.
reason-thumb = { $move }, selon la règle générale.

reason-wins-match = { $move }: cette carte prend le pli et gagne la partie.
reason-makes-safe = { $move }: cette carte prend le pli et vous mène à 21 points ou plus.
reason-takes = { $move }: cette carte prend le pli à coup sûr.
reason-takes-cheaply = { $move }: votre plus petite carte qui prend le pli à coup sûr.
reason-draws-trumps = { $move }: personne d'autre n'a d'atout plus fort, alors faites tomber les leurs.
reason-highest = { $move }: personne d'autre n'a plus fort dans la couleur, seul un atout peut battre cette carte.
reason-cuts =
    { $move }: pour couper un pli de { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
reason-beats = { $move }: votre plus petite carte qui bat { LE($card) }.
reason-gives = { $move }: le pli est à votre partenaire, alors chargez-le.
reason-gives-hoping = { $move }: votre partenaire mène pour l'instant, et cette carte ajoute des points.
reason-leaves = { $move }: votre partenaire mène, alors gardez vos meilleures cartes.
reason-gives-least = { $move }: vous ne pouvez pas battre { LE($card) }, alors donnez le moins de points possible.
reason-goes-low = { $move }: vous ne pouvez pas battre { LE($card) }, alors jouez petit.
reason-saves-trumps = { $move }: ce pli vaut peu, alors gardez vos atouts.
reason-empties-suit = { $move }: votre dernière carte de cette couleur, que vous pourrez ensuite couper.
reason-partners-trump = { $move }: votre partenaire a choisi l'atout, alors entamez atout.
reason-most-trumps = { $move }: vous avez plus d'atouts que tous les autres réunis, alors faites tomber les leurs.
reason-risks-nothing = { $move }: une petite entame, qui ne risque aucun de vos points.
reason-long-suit = { $move }: entamez votre plus longue couleur, ses petites cartes pourront gagner plus tard.

reason-jack-and-nine = { $move }: vous en avez { $count }, avec le valet et le 9.
reason-jack = { $move }: vous en avez { $count }, avec le valet.
reason-nine = { $move }: vous en avez { $count }, avec le 9.
reason-longest =
    { $move }: votre plus longue couleur, avec { $count ->
        [0] aucune carte
        [one] une carte
       *[other] { $count } cartes
    }.
reason-no-suit = { $move }: vous n'avez pas de longue couleur avec son valet ou son 9.
reason-six = { $move }: { LE($card) } est un atout plus fort.
reason-few-trumps = { $move }: vous avez peu d'atouts et d'as.
reason-weak = { $move }: vous avez moins d'as, de rois et d'atouts qu'une main moyenne.
reason-strong = { $move }: vous avez plus d'as, de rois et d'atouts qu'une main moyenne.
reason-weak-plain = { $move }: vous avez moins d'as et de rois qu'une main moyenne.
reason-strong-plain = { $move }: vous avez plus d'as et de rois qu'une main moyenne.

review-round-title = Analyse de la manche { $number }
review-match-title = Analyse de la partie
review-working =
    Évaluation { $count ->
        [one] d'un choix
       *[other] de { $count } choix
    }.
review-progress = { $percent } pour cent.
review-cancel = Annuler
review-too-early = L'analyse vient après la première manche.
review-no-match = Aucune partie à analyser. Jouez-en une, ou indiquez le fichier d'un relevé.
review-no-seat = Cette partie a les places 0 à { $most }: il n'y a pas de place { $seat }.
review-no-search = L'analyse demande le calcul des robots, qui est indisponible. Lancez tricktalk doctor pour en savoir plus.
review-no-choices = Vous n'avez eu aucun choix à faire.
review-clean =
    { $count ->
        [one] Votre seul choix n'était pas
       *[other] Aucun de vos { $count } choix n'était
    } nettement moins bon que celui de l'expert.
review-found = Choix évalués: { $count }. Nettement coûteux: { $found }. Le plus coûteux vient en premier.
review-at-trick = Manche { $round }, pli { $trick }: perte d'environ { $amount }. Votre choix: { $played }. Mieux: { $better }.
review-at-start = Manche { $round }, avant le jeu: perte d'environ { $amount }. Votre choix: { $played }. Mieux: { $better }.
review-choice-title = Votre choix à la manche { $number }

step-round-title = Manche { $number }
step-title = Manche { $number }, cartes sur table
step-deal-title = La donne
step-trick-title = Pli { $number }
step-how = Choisissez un pli pour connaître les mains à ce moment.
step-hand =
    { $you ->
        [yes] Votre main. { $cards }
       *[no] { $name }. { $cards }
    }
step-spare = Cartes non distribuées. { $cards }

again-item = Rejouer à partir d'ici
again-instead = Rejouer à partir de votre choix: { $move }
again-begins = Manche { $number } rejouée, hors statistiques.
again-now = Cette fois: { $points }.
again-before = La première fois: { $points }.
again-once-more = Essayer encore
again-none = Aucune manche n'est en train d'être rejouée.
