hint-exception = { $move }, par exception

reason-twins = { $move }: { LE($other) } ferait exactement pareil.
reason-close = { $move }: c'est serré. Dans les donnes essayées, le coup «{ $other }» finit à peu près pareil.
reason-close-weaker = { $move }: c'est serré, alors gardez la plus forte des deux, { LE($other) }.
reason-more-points = { $move }: de même force que { LE($other) }, avec plus de points si cette carte gagne.
reason-fewer-points = { $move }: de même force que { LE($other) }, avec moins de points en jeu.
reason-only = { $move }: vous n'avez pas d'autre coup.
reason-thumb = { $move }, selon la règle générale.

reason-takes = { $move }: cette carte assure le pli.
reason-takes-cheaply = { $move }: votre plus faible carte qui assure le pli.
reason-banks =
    { $move }: cette carte assure le pli, et rentre ses { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
reason-stops-bonus = { $move }: un pli sûr, qui les prive du match.
reason-wins-match = { $move }: cette carte prend le pli et gagne la partie.
reason-makes-safe = { $move }: cette carte prend le pli et vous mène à 21 points ou plus.
reason-draws-trumps = { $move }: personne d'autre n'a d'atout plus fort, alors faites tomber les leurs.

reason-to-partner = { $move }: jouez vers { LE($card) }, que votre partenaire a dans son annonce.
reason-partner-cuts = { $move }: votre partenaire n'a plus cette couleur, et pourrait couper.
reason-returns = { $move }: votre partenaire a fait un appel dans cette couleur.
reason-not-wanted = { $move }: évitez { LE($other) }, car votre partenaire a refusé cette couleur.
reason-misleads = { $move }: jeter { LE($other) } refuserait la couleur de votre { $card }.
reason-no-trumps-left = { $move }: les adversaires n'ont plus d'atout, alors gardez les vôtres.
reason-would-be-cut = { $move }: un adversaire pourrait couper { LE($other) }, car il n'a plus cette couleur.
reason-risks-nothing = { $move }: une entame qui ne risque aucun point, alors que { LE($other) } en risque.
reason-highest = { $move }: personne d'autre n'a plus fort dans la couleur, seul un atout peut battre cette carte.
reason-partners-trump = { $move }: votre partenaire a choisi l'atout, alors entamez atout.
reason-most-trumps = { $move }: vous avez plus d'atouts que tous les autres réunis, alors faites tomber les leurs.
reason-long-suit = { $move }: entamez votre plus longue couleur, ses petites cartes pourront gagner plus tard.
reason-empties-suit = { $move }: votre dernière carte de cette couleur, que vous pourrez ensuite couper.

reason-leaves = { $move }: le pli est à votre partenaire, alors ne montez pas.
reason-leaves-hoping = { $move }: votre partenaire mène pour l'instant, alors ne montez pas.
reason-waits = { $move }: on peut encore battre votre partenaire, alors ne chargez pas.
reason-goes-low = { $move }: vous ne pouvez pas battre { LE($card) }, alors jouez votre plus petite carte.
reason-exposed =
    { $move }: on pourrait battre { LE($other) }, avec ses { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
reason-keeps-trump = { $move }: un atout n'apporte rien ici, alors gardez { LE($other) }.
reason-keeps-master = { $move }: gardez { LE($other) }, la meilleure carte qui reste dans sa couleur.
reason-keeps-guard = { $move }: gardez { LE($other) }, pour protéger votre { $card }.
reason-keeps-stronger = { $move }: gardez { LE($other) }, une carte plus forte et inutile ici.
reason-cuts =
    { $move }: pour couper un pli de { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
reason-beats = { $move }: votre plus faible carte qui bat { LE($card) }.
reason-gives = { $move }: le pli est à votre partenaire, alors chargez-le.
reason-gives-hoping = { $move }: votre partenaire mène pour l'instant, et cette carte ajoute des points.
reason-gives-least = { $move }: vous ne pouvez pas battre { LE($card) }, alors donnez le moins de points possible.
reason-saves-trumps = { $move }: ce pli vaut peu, alors gardez vos atouts.

reason-jack-and-nine = { $move }: vous en avez { $count }, avec le { $jack } et le { $nine }.
reason-jack = { $move }: vous en avez { $count }, avec le { $jack }.
reason-nine = { $move }: vous en avez { $count }, avec le { $nine }.
reason-longest =
    { $move }: votre plus longue couleur, avec { $count ->
        [0] aucune carte
        [one] une carte
       *[other] { $count } cartes
    }.
reason-no-suit = { $move }: vous n'avez pas de longue couleur avec son valet ou son 9.
reason-no-contract = { $move }: vous n'avez ni longue couleur avec son bour ou son nell, ni cinq plis sûrs.
reason-sure-tricks =
    { $move }: vous avez { $count ->
        [one] { $count } pli sûr
       *[other] { $count } plis sûrs
    }.
reason-aces = { $move }: vous avez { $count } as à côté.
reason-high-cards = { $move }: { $count } de vos cartes sont parmi les trois meilleures de leur couleur.
reason-stoeck = { $move }: cela vous donne le stöck.
reason-counts-more = { $move }: vous y avez du jeu, et cela compte plus que le choix «{ $other }».
reason-counts-less = { $move }: votre main est faible, et cela compte moins que le choix «{ $other }».
reason-lacks-jack = { $move }: pour { $other }, il vous manque le { $jack }.
reason-counts-once = { $move }: { $other } ne compte que simple, et votre partenaire peut choisir plus haut.

reason-enough-trumps = { $move }: gardez votre main, qui a plus d'atouts et d'as qu'une main moyenne.
reason-unwanted = { $move }: la réserve est une main dont quelqu'un n'a pas voulu.
reason-six = { $move }: { LE($card) } est un atout plus fort.
reason-few-trumps = { $move }: vous avez peu d'atouts et d'as.
reason-weak = { $move }: vous avez moins d'as, de rois et d'atouts qu'une main moyenne.
reason-strong = { $move }: vous avez plus d'as, de rois et d'atouts qu'une main moyenne.
reason-weak-plain = { $move }: vous avez moins d'as et de rois qu'une main moyenne.
reason-strong-plain = { $move }: vous avez plus d'as et de rois qu'une main moyenne.

reason-seen = { $move }: { $event }, { $count } fois sur { $deals }.
seen-instead =
    { $count ->
        [0] { $other } à la place: presque jamais.
       *[other] { $other } à la place: { $count } fois sur { $deals }.
    }
seen-match-won = vous gagnez la partie dans cette manche
seen-match-saved = vous ne perdez pas la partie dans cette manche
seen-all-tricks = votre équipe fait les neuf plis
seen-any-trick = vous les privez du match
seen-trick =
    { $team ->
        [yes] votre équipe prend ce pli
       *[no] vous prenez ce pli
    }
seen-home-now = jouée maintenant, cette carte rentre ses points
seen-own-home = vous rentrez votre { $card }
seen-wins-now = jouée maintenant, cette carte prend le pli
seen-own-wins = votre { $card } fait un pli plus tard
seen-caught =
    { $team ->
        [yes] votre équipe gagne { LE($card) }
       *[no] vous gagnez { LE($card) }
    }
seen-safe = vous atteignez 21 points
seen-mark = vous gagnez un poutz
seen-marks = vous gagnez plus d'un poutz
seen-ahead = votre équipe marque plus que l'autre
seen-ahead-by = votre équipe mène d'au moins { $amount }
seen-at-least =
    { $team ->
        [yes] la manche rapporte à votre équipe au moins { $amount }
       *[no] la manche vous rapporte au moins { $amount }
    }
seen-better = ce coup se révèle le meilleur des deux
