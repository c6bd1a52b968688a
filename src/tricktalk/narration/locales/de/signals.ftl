known-signals = { $name } zeigt an: { $wishes }.
known-wanted = { $suit } ausspielen
known-unwanted = { $suit } nicht ausspielen

command-why = Warum ein Bot seine Karte gespielt hat
why-none = In dieser Runde hat noch kein Bot eine Karte gespielt.
why-first = Davor kam nichts.
why-card = { $name }, { $card }: { $reason }.
why-calls = Damit ist die Farbe angezogen: bitte nachspielen.
why-warns = Damit ist die Farbe verworfen: bitte nicht ausspielen.

because-last = die letzte Karte
because-sure = Kein Gegner hat noch einen Trumpf
because-draws-from-top = der höchste Trumpf im Spiel, um die Trümpfe der Gegner zu ziehen
because-draws = um die Trümpfe der Gegner zu ziehen
because-for-partner = ein Trumpf für den Partner, der die Farbe gewählt hat
because-returns = Der Partner hat diese Farbe angezogen
because-best = die beste Karte, die von dieser Farbe noch im Spiel ist
because-partner-cuts = Der Partner hat diese Farbe nicht mehr und kann vielleicht abstechen
because-avoids = nicht { $unwanted }, denn das hat der Partner verworfen
because-forces = Ein Gegner hat diese Farbe nicht mehr und müsste einen Trumpf dafür hergeben
because-risks-nothing = ein Ausspiel, das keine Punkte riskiert
because-draws-better = um die besseren Karten dieser Farbe herauszulocken
because-overtakes = übernimmt den Stich des Partners, mangels anderer Karte oder um auszuspielen
because-guards = { $best } vom Partner war noch zu schlagen
because-cuts = sticht ab, damit der Stich nicht an { $best } geht
because-takes = schlägt { $best } und holt so den Stich
because-beats = schlägt { $best }, also kostet der Stich eine bessere Karte
because-gives = Der Partner führte im Stich, also wird geschmiert
because-leaves = überlässt den Stich dem Partner
because-stays-under = schlägt { $best } nicht und gibt den Stich ab
because-cannot-follow = kann nicht angeben und wirft diese Karte ab
because-spares = Ein Gegner führte im Stich, also gibt es keine Punkte dazu
because-costs = schlägt { $best } nicht. Ob es billiger ging, könnte nur die Hand verraten

tip-known =
    { $input ->
        [typed] Tippe v für die Signale deines Partners.
       *[other] V nennt die Signale deines Partners.
    }
tip-why =
    { $input ->
        [typed] Tippe why für den Grund der Karte deines Partners, nochmals für die anderen Karten.
       *[other] Y sagt, warum dein Partner seine Karte gespielt hat. Nochmals Y nennt die anderen Karten.
    }

learn-further = Noch eine Lektion: { $title }
lesson-signals = Signale an den Partner
lesson-signals-intro = Partner dürfen nicht reden, ihre Karten schon. Die erste Karte, mit der du weder angibst noch abstichst, heisst: Spiele diese Farbe nicht aus. Das ist Verwerfen. Spielst du deine erste Nebenfarbe tief aus, heisst das: Spiele sie nach. Das ist Anziehen.
lesson-signals-outro = Verwirf deine schwache Farbe, und ziehe deine starke tief an. Ausser den Anfängern geben alle Bots diese Signale und achten auf deine.
task-watch = Spiele deinen höchsten Trumpf aus, und achte darauf, was dein Partner dazugibt.
task-watch-wrong = Dein höchster Trumpf ist { $move }. Spiele diese Karte aus.
task-call = Dein Partner hat keinen Trumpf und hat verworfen: Spiele jene Farbe nicht aus. Ziehe die Farbe an, in der du den König hast, mit einer tiefen Karte.
task-call-wrong = Damit ziehst du die Farbe deines Königs nicht an. Spiele { $move } aus.
task-warn = Du kannst nicht angeben, und das Ass deines Partners führt. Verwirf die Farbe, die er nicht ausspielen soll.
task-warn-wrong = Behalte deine Trümpfe und die Farbe deines Königs. Verwirf { $move }.
task-returned = Dein Partner hat deine Farbe nachgespielt. Das Ass ist weg, also hole den Stich mit der besten Karte, die davon noch im Spiel ist.
task-returned-wrong = Spare deine Trümpfe: { $move } genügt.
