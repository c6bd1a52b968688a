### French for en/bots.ftl, whose comments apply. Model-written.

bot-no-search = numba manque: l'expert joue avec ce qu'il a appris, sans calculer les coups à venir.

view-too-long = La ligne dépasse { $most } octets.
view-too-deep = La ligne est imbriquée sur plus de { $most } niveaux.
view-not-json = La ligne n'est pas un objet JSON.
view-key-missing = Il manque «{ $key }» dans la vue.
view-key-bad = «{ $key }» n'est pas valable pour ce jeu.
view-key-unfit = «{ $key }» ne concorde pas avec le reste de la vue.
view-no-turn = Cette place n'a pas de coup à jouer.
view-out-of-turn = La place { $seat } a joué le coup { $value } hors de son tour.
view-impossible = Aucune donne ne peut mener à cette main et à ces coups.

arena-no-bot = «{ $bot }» n'est ni un niveau (beginner, intermediate, advanced, expert) ni un programme trouvable.
arena-cannot-start = Le robot «{ $bot }» n'a pas pu démarrer: { $value }.
arena-hung =
    Le robot «{ $bot }» n'a pas répondu en { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }. Il doit terminer chaque réponse par un saut de ligne, et vider son tampon.
arena-left = Le robot «{ $bot }» s'est arrêté sans répondre.
arena-crashed = Le robot «{ $bot }» s'est arrêté sans répondre. Ses derniers mots: { $value }
arena-endless = Le robot «{ $bot }» a répondu par une ligne de plus de { $most } octets.
arena-no-move = Le robot «{ $bot }» a répondu sans coup: { $value }
arena-illegal = Le robot «{ $bot }» a choisi «{ $value }», mais les coups permis étaient { $legal }.

arena-progress = Donnes jouées: { $done } sur { $count }.
arena-table =
    { $game } à { $players } joueurs, { $count ->
        [one] une donne en duplicate
       *[other] { $count } donnes en duplicate
    }, graine { $seed }.
arena-edge-points = Avantage pour { $a } sur { $b }, en points par manche: { $edge }.
arena-edge-marks = Avantage pour { $a } sur { $b }, en coches par manche: { $edge }.
arena-edge-tricks = Avantage pour { $a } sur { $b }, en plis par manche: { $edge }.
arena-interval = Intervalle à 95%: de { $low } à { $high }.
arena-time = Temps par choix pour { $bot }: { $mean } ms en moyenne, { $worst } ms au pire.
