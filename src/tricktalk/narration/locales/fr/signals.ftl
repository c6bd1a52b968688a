known-signals = { $name } signale: { $wishes }.
known-wanted = jouer { $suit }
known-unwanted = ne pas jouer { $suit }

command-why = Pourquoi un robot a joué sa carte
why-none = Aucun robot n'a joué de carte dans cette manche.
why-first = Rien avant.
why-card = { $name }, { $card }: { $reason }.
why-calls = C'est aussi un appel: rejouer cette couleur.
why-warns = C'est aussi un signal: ne pas jouer cette couleur.

because-last = sa dernière carte
because-sure = aucun adversaire n'a plus d'atout
because-draws-from-top = le plus fort atout en jeu, pour faire tomber ceux des adversaires
because-draws = pour faire tomber les atouts des adversaires
because-for-partner = un atout pour son partenaire, qui a choisi la couleur
because-returns = pour répondre à l'appel de son partenaire
because-best = la meilleure carte encore en jeu dans cette couleur
because-partner-cuts = son partenaire n'a plus de cette couleur, et pourra peut-être couper
because-avoids = pour éviter de jouer { $unwanted }, la première défausse de son partenaire
because-forces = un adversaire n'a plus de cette couleur, et devrait y dépenser un atout
because-risks-nothing = une entame qui ne risque aucun point
because-draws-better = pour faire tomber les meilleures cartes de cette couleur
because-overtakes = cela reprend le pli à son partenaire, faute d'une autre carte ou pour avoir la main
because-guards = on pouvait encore battre { LE($best) } de son partenaire
because-cuts = une coupe, pour battre { LE($best) }
because-takes = cette carte bat { LE($best) }, et prend ainsi le pli
because-beats = cette carte bat { LE($best) }, et le pli coûtera donc une meilleure carte
because-gives = son partenaire menait, alors autant charger
because-leaves = pour laisser le pli à son partenaire
because-stays-under = pour laisser passer { LE($best) }
because-cannot-follow = une défausse, faute de pouvoir suivre
because-spares = un adversaire menait, alors aucun point pour lui
because-costs = cette carte ne bat pas { LE($best) }. Seule sa main dirait s'il y avait moins cher

tip-known =
    { $input ->
        [typed] Tapez v pour les signaux de votre partenaire.
       *[other] V donne les signaux de votre partenaire.
    }
tip-why =
    { $input ->
        [typed] Tapez why pour comprendre la carte de votre partenaire, et encore pour les autres.
       *[other] Y dit pourquoi votre partenaire a joué sa carte. Appuyez encore pour les autres cartes.
    }

learn-further = Une leçon de plus: { $title }
lesson-signals = Les signaux au partenaire
lesson-signals-intro = Entre partenaires, seules les cartes parlent. Se défausser, c'est jouer sans suivre ni couper. Votre première défausse dit: ne jouez pas cette couleur. Si votre première entame hors atout est petite, c'est un appel: rejouez cette couleur.
lesson-signals-outro = Défaussez-vous dans votre couleur faible, et entamez petit dans la forte. Dès le niveau intermédiaire, votre partenaire donne ces signaux et tient compte des vôtres.
task-watch = Entamez avec votre plus fort atout, et notez ce que votre partenaire joue dessus.
task-watch-wrong = Votre plus fort atout est { LE($move) }. Entamez avec cette carte.
task-call = Votre partenaire n'a pas d'atout et s'est défaussé: évitez cette couleur. Faites un appel dans celle où vous avez le roi, avec une petite carte.
task-call-wrong = Ce ne serait pas un appel dans la couleur de votre roi. Entamez avec { LE($move) }.
task-warn = Vous ne pouvez pas suivre, et l'as de votre partenaire mène. Faites votre première défausse dans la couleur dont vous ne voulez pas.
task-warn-wrong = Gardez vos atouts et la couleur de votre roi. Jouez { LE($move) }.
task-returned = Votre partenaire a rejoué votre couleur. L'as est tombé: prenez le pli avec la meilleure carte qui y reste.
task-returned-wrong = Gardez vos atouts: { LE($move) } suffit.
