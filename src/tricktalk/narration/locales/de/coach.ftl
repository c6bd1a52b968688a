### German for en/coach.ftl, whose comments apply. Model-written.

command-hint = Tipp
command-review = Entscheidungen analysieren
command-return = Zurück, wo du warst
bar-hint = Tipp
review-round-item = Diese Runde analysieren
review-match-item = Die Partie analysieren
step-item = Die Runde mit offenen Karten durchgehen
step-rounds-item = Eine Runde durchgehen

# Amounts are always in the accusative.
amount-jass =
    { $count ->
        [one] einen Punkt
       *[other] { $count } Punkte
    }
amount-apple =
    { $count ->
        [one] einen Putz
       *[other] { $count } Putz
    }
amount-nines =
    { $count ->
        [one] einen Stich
       *[other] { $count } Stiche
    }

hint-out-of-turn = Einen Tipp gibt es, wenn du dran bist.
hint-equal = Etwa gleich gut: { $moves }.
hint-all-equal = Jeder andere Zug ist etwa gleich gut.

reason-only = { $move }: Du hast keinen anderen Zug.
reason-none = { $move }.
reason-gain = { $move }: im Schnitt { $amount } besser als { $other }.
reason-scores = { $move }: die Wahl des Experten bei diesem Stand.
reason-thumb = { $move }, nach Faustregel.

reason-wins-match = { $move }: Das holt den Stich und gewinnt die Partie.
reason-makes-safe = { $move }: Das holt den Stich und bringt dich auf mindestens 21 Punkte.
reason-takes = { $move }: Das holt den Stich sicher.
reason-takes-cheaply = { $move }: deine tiefste Karte, die den Stich sicher holt.
reason-draws-trumps = { $move }: Niemand sonst hat einen höheren Trumpf, also ziehe ihre Trümpfe.
reason-highest = { $move }: Niemand sonst hat eine höhere Karte dieser Farbe, nur ein Trumpf kann sie schlagen.
reason-cuts =
    { $move }: Damit stichst du einen Stich mit { $count ->
        [one] einem Punkt
       *[other] { $count } Punkten
    } ab.
reason-beats = { $move }: deine tiefste Karte, die höher ist als { $card }.
reason-gives = { $move }: Der Stich gehört deinem Partner, also schmiere.
reason-gives-hoping = { $move }: Bisher führt dein Partner, und das bringt Punkte dazu.
reason-leaves = { $move }: Dein Partner führt, also behalte deine besseren Karten.
reason-gives-least = { $move }: { $card } kannst du nicht schlagen, also gib möglichst wenige Punkte.
reason-goes-low = { $move }: { $card } kannst du nicht schlagen, also spiele tief.
reason-saves-trumps = { $move }: In diesem Stich liegt wenig, also spare deine Trümpfe.
reason-empties-suit = { $move }: deine letzte Karte der Farbe, danach kannst du sie abstechen.
reason-partners-trump = { $move }: Dein Partner hat den Trumpf gewählt, also spiele Trumpf aus.
reason-most-trumps = { $move }: Du hast mehr Trümpfe als alle anderen zusammen, also ziehe ihre.
reason-risks-nothing = { $move }: ein tiefes Ausspiel, das keinen deiner Punkte riskiert.
reason-long-suit = { $move }: Spiele deine längste Farbe aus, dann können ihre kleinen Karten später Stiche machen.

reason-jack-and-nine = { $move }: Du hast { $count } davon, mit Bube und Neun.
reason-jack = { $move }: Du hast { $count } davon, mit dem Buben.
reason-nine = { $move }: Du hast { $count } davon, mit der Neun.
reason-longest =
    { $move }: deine längste Farbe, mit { $count ->
        [one] einer Karte
       *[other] { $count } Karten
    }.
reason-no-suit = { $move }: Du hast keine lange Farbe mit Bube oder Neun.
reason-six = { $move }: { $card } ist ein höherer Trumpf.
reason-few-trumps = { $move }: Du hast wenige Trümpfe und Asse.
reason-weak = { $move }: Du hast weniger Asse, Könige und Trümpfe als ein durchschnittliches Blatt.
reason-strong = { $move }: Du hast mehr Asse, Könige und Trümpfe als ein durchschnittliches Blatt.
reason-weak-plain = { $move }: Du hast weniger Asse und Könige als ein durchschnittliches Blatt.
reason-strong-plain = { $move }: Du hast mehr Asse und Könige als ein durchschnittliches Blatt.

review-round-title = Analyse von Runde { $number }
review-match-title = Analyse der Partie
review-working =
    { $count ->
        [one] Eine Entscheidung wird
       *[other] { $count } Entscheidungen werden
    } geprüft.
review-progress = { $percent } Prozent.
review-cancel = Abbrechen
review-too-early = Eine Analyse gibt es nach der ersten Runde.
review-no-match = Es gibt keine Partie zu analysieren. Spiele eine, oder nenne eine Datei mit einer Aufzeichnung.
review-no-seat = Diese Partie hat die Plätze 0 bis { $most }, einen Platz { $seat } gibt es nicht.
review-no-search = Für eine Analyse müssen die Bots vorausrechnen, und das geht hier nicht. Mehr sagt tricktalk doctor.
review-no-choices = Du hattest nichts zu entscheiden.
review-clean =
    { $count ->
        [one] Deine einzige Entscheidung war nicht
       *[other] Keine deiner { $count } Entscheidungen war
    } klar schlechter als die des Experten.
review-found = Geprüfte Entscheidungen: { $count }, davon klar teuer: { $found }. Die teuerste kommt zuerst.
review-at-trick = Runde { $round }, Stich { $trick }: etwa { $amount } verloren. Deine Wahl: { $played }. Besser: { $better }.
review-at-start = Runde { $round }, vor dem Spiel: etwa { $amount } verloren. Deine Wahl: { $played }. Besser: { $better }.
review-choice-title = Deine Wahl in Runde { $number }

step-round-title = Runde { $number }
step-title = Runde { $number } mit offenen Karten
step-deal-title = Die Verteilung
step-trick-title = Stich { $number }
step-how = Wähle einen Stich, um alle Karten an dieser Stelle zu erfahren.
step-hand =
    { $you ->
        [yes] Deine Karten. { $cards }
       *[no] { $name }. { $cards }
    }
step-spare = Nicht verteilt. { $cards }

again-item = Ab hier nochmals spielen
again-instead = Nochmals spielen ab deiner Wahl: { $move }
again-begins = Nochmals Runde { $number }, ausserhalb der Statistik.
again-now = Diesmal: { $points }.
again-before = Beim ersten Mal: { $points }.
again-once-more = Noch einmal versuchen
again-none = Gerade wird keine Runde nochmals gespielt.
