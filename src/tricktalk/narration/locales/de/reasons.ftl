hint-exception = { $move }, ausnahmsweise

reason-twins = { $move }: { $other } täte genau dasselbe.
reason-close = { $move }: Es ist knapp. In den geprüften Verteilungen endet { $other } etwa gleich.
reason-close-weaker = { $move }: Es ist knapp, also behalte die stärkere Karte: { $other }.
reason-more-points = { $move }: gleich stark wie { $other }, mit mehr Punkten, falls die Karte gewinnt.
reason-fewer-points = { $move }: gleich stark wie { $other }, mit weniger Punkten auf dem Spiel.
reason-only = { $move }: Du hast keinen anderen Zug.
reason-thumb = { $move }, nach Faustregel.

reason-takes = { $move }: Das sichert den Stich.
reason-takes-cheaply = { $move }: deine schwächste Karte, die den Stich sichert.
reason-banks =
    { $move }: Diese Karte sichert den Stich und bringt ihre { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    } heim.
reason-stops-bonus = { $move }: ein sicherer Stich, so machen sie keinen Match.
reason-wins-match = { $move }: Das holt den Stich und gewinnt die Partie.
reason-makes-safe = { $move }: Das holt den Stich und bringt dich auf mindestens 21 Punkte.
reason-draws-trumps = { $move }: Niemand sonst hat einen höheren Trumpf, also ziehe ihre Trümpfe.

reason-to-partner = { $move }: Dein Partner hat { $card } gewiesen, also spiele diese Farbe.
reason-partner-cuts = { $move }: Dein Partner hat diese Farbe nicht mehr und kann vielleicht abstechen.
reason-returns = { $move }: Dein Partner hat diese Farbe angezogen.
reason-not-wanted = { $move }: Dein Partner hat die Farbe von { $other } verworfen.
reason-misleads = { $move }: Mit { $other } würdest du die Farbe verwerfen, in der du { $card } hast.
reason-no-trumps-left = { $move }: Die Gegner haben keinen Trumpf mehr, also behalte deine.
reason-would-be-cut = { $move }: Ein Gegner hat die Farbe von { $other } nicht mehr und sticht vielleicht ab.
reason-risks-nothing = { $move }: ein Ausspiel, das keine Punkte riskiert, anders als { $other }.
reason-highest = { $move }: Niemand sonst hat eine höhere Karte dieser Farbe, nur ein Trumpf kann sie schlagen.
reason-partners-trump = { $move }: Dein Partner hat den Trumpf gewählt, also spiele Trumpf aus.
reason-most-trumps = { $move }: Du hast mehr Trümpfe als alle anderen zusammen, also ziehe ihre.
reason-long-suit = { $move }: Spiele deine längste Farbe aus, dann können ihre kleinen Karten später Stiche machen.
reason-empties-suit = { $move }: deine letzte Karte der Farbe, danach kannst du sie abstechen.

reason-leaves = { $move }: Der Stich gehört deinem Partner, also überstich nicht.
reason-leaves-hoping = { $move }: Bisher führt dein Partner, also überstich nicht.
reason-waits = { $move }: Dein Partner kann noch geschlagen werden, also schmiere nicht.
reason-goes-low = { $move }: { $card } kannst du nicht schlagen, also spiele deine tiefste Karte.
reason-exposed =
    { $move }: { $other } könnte geschlagen werden und kostet dann { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }.
reason-keeps-trump = { $move }: Ein Trumpf bringt hier nichts, also behalte { $other }.
reason-keeps-master = { $move }: Behalte { $other }, die beste verbliebene Karte der Farbe.
reason-keeps-guard = { $move }: Behalte { $other }, so bleibt { $card } gedeckt.
reason-keeps-stronger = { $move }: Behalte { $other }: Die Karte ist stärker und hier nicht nötig.
reason-cuts =
    { $move }: Damit stichst du einen Stich mit { $count ->
        [one] einem Punkt
       *[other] { $count } Punkten
    } ab.
reason-beats = { $move }: deine schwächste Karte, die { $card } schlägt.
reason-gives = { $move }: Der Stich gehört deinem Partner, also schmiere.
reason-gives-hoping = { $move }: Bisher führt dein Partner, und das bringt Punkte dazu.
reason-gives-least = { $move }: { $card } kannst du nicht schlagen, also gib möglichst wenige Punkte.
reason-saves-trumps = { $move }: In diesem Stich liegt wenig, also spare deine Trümpfe.

reason-jack-and-nine = { $move }: Du hast { $count } davon, mit { $jack } und { $nine }.
reason-jack = { $move }: Du hast { $count } davon, darunter: { $jack }.
reason-nine = { $move }: Du hast { $count } davon, darunter: { $nine }.
reason-longest =
    { $move }: deine längste Farbe, mit { $count ->
        [one] einer Karte
       *[other] { $count } Karten
    }.
reason-no-suit =
    { $deck ->
        [swiss] { $move }: Du hast keine lange Farbe mit Under oder Neun.
       *[french] { $move }: Du hast keine lange Farbe mit Bube oder Neun.
    }
reason-no-contract = { $move }: Du hast keine lange Farbe mit Puur oder Nell, und keine fünf sicheren Stiche.
reason-sure-tricks =
    { $move }: Du hast { $count ->
        [one] einen sicheren Stich
       *[other] { $count } sichere Stiche
    }.
reason-aces = { $move }: Du hast daneben { $count } Asse.
reason-high-cards = { $move }: { $count } deiner Karten gehören zu den drei besten ihrer Farbe.
reason-stoeck = { $move }: Damit hast du die Stöck.
reason-counts-more = { $move }: Darin bist du stark, und es zählt mehr als { $other }.
reason-counts-less = { $move }: Dein Blatt ist schwach, und es zählt weniger als { $other }.
reason-lacks-jack = { $move }: Für { $other } fehlt dir der { $jack }.
reason-counts-once = { $move }: { $other } zählt nur einfach, und dein Partner wählt vielleicht höher.

reason-enough-trumps = { $move }: Behalte dein Blatt, es hat mehr Trümpfe und Asse als ein durchschnittliches.
reason-unwanted = { $move }: Die Reserve ist ein Blatt, das jemand nicht wollte.
reason-six = { $move }: { $card } ist ein höherer Trumpf.
reason-few-trumps = { $move }: Du hast wenige Trümpfe und Asse.
reason-weak = { $move }: Du hast weniger Asse, Könige und Trümpfe als ein durchschnittliches Blatt.
reason-strong = { $move }: Du hast mehr Asse, Könige und Trümpfe als ein durchschnittliches Blatt.
reason-weak-plain = { $move }: Du hast weniger Asse und Könige als ein durchschnittliches Blatt.
reason-strong-plain = { $move }: Du hast mehr Asse und Könige als ein durchschnittliches Blatt.

reason-seen = { $move }: { $event }, in { $count } von { $deals } Fällen.
seen-instead =
    { $count ->
        [0] Stattdessen { $other }: fast nie.
       *[other] Stattdessen { $other }: in { $count } von { $deals } Fällen.
    }
seen-match-won = Du gewinnst die Partie in dieser Runde
seen-match-saved = Du verlierst die Partie in dieser Runde nicht
seen-all-tricks = Dein Team macht den Match
seen-any-trick = Ihr verhindert ihren Match
seen-trick =
    { $team ->
        [yes] Dein Team holt diesen Stich
       *[no] Du holst diesen Stich
    }
seen-home-now = Jetzt gespielt, kommen die Punkte dieser Karte heim
seen-own-home = Du bringst { $card } heim
seen-wins-now = Jetzt gespielt, holt diese Karte den Stich
seen-own-wins = { $card } macht später einen Stich
seen-caught =
    { $team ->
        [yes] Dein Team gewinnt { $card }
       *[no] Du gewinnst { $card }
    }
seen-safe = Du erreichst 21 Punkte
seen-mark = Du gewinnst einen Putz
seen-marks = Du gewinnst mehr als einen Putz
seen-ahead = Dein Team schreibt mehr als die Gegner
seen-ahead-by = Dein Team liegt mindestens { $amount } vorn
seen-at-least =
    { $team ->
        [yes] Die Runde bringt deinem Team mindestens { $amount }
       *[no] Die Runde bringt dir mindestens { $amount }
    }
seen-better = Das erweist sich als der bessere Zug
