### German for en/table.ftl, whose comments apply. Model-written.

table-cramped = Der Tisch braucht { $columns } Spalten und { $rows } Zeilen. Vergrössere das Fenster, oder drücke Enter für die Textansicht.

table-round = Runde { $number }
table-round-of = Runde { $number } von { $rounds }
table-round-so-far = { $round }, bisher { $us }:{ $them }
table-goal-jass = bis { $limit }
table-goal-apple = bis { $limit }
table-goal-nines = von { $limit } auf 0
table-par = { $count } Stiche halten den Stand
table-us = Wir
table-them = Gegner

table-trump = Trumpf
table-turned = Offen
table-kitty = Talon
table-spare = Reserve
table-last-trick = Letzter Stich

table-dealer = Geber
table-did-trump = Ansage
table-did-pass = geschoben
table-did-six = 6 getauscht
table-did-kitty = Talon genommen
table-did-keep = behalten
table-did-trade = getauscht
table-tricks =
    { $count ->
        [one] { $count } Stich
       *[other] { $count } Stiche
    }
table-tricks-of = Stiche { $count }/{ $par }
table-tricks-over = { $count } Stiche ({ $change })
table-points = { $count } Pkt.

table-scores = Stand
table-round-column = Runde
table-trick-number = Stich { $number }
table-form-won = Sieg
table-form-lost = Niederlage
