### German for en/bots.ftl, whose comments apply. Model-written.

bot-no-search = numba fehlt, darum spielt der Experte nur mit dem Gelernten, ohne vorauszurechnen.

view-too-long = Die Zeile ist länger als { $most } Bytes.
view-too-deep = Die Zeile ist tiefer als { $most } Ebenen verschachtelt.
view-not-json = Die Zeile ist kein JSON-Objekt.
view-key-missing = In der Sicht fehlt «{ $key }».
view-key-bad = «{ $key }» ist für dieses Spiel ungültig.
view-key-unfit = «{ $key }» passt nicht zum Rest der Sicht.
view-no-turn = Dieser Platz ist nicht am Zug.
view-out-of-turn = Platz { $seat } hat den Zug { $value } gemacht, ohne dran zu sein.
view-impossible = Keine Verteilung führt zu dieser Hand und diesen Zügen.

arena-no-bot = «{ $bot }» ist weder eine Stufe (beginner, intermediate, advanced, expert) noch ein auffindbares Programm.
arena-cannot-start = Der Bot «{ $bot }» liess sich nicht starten: { $value }.
arena-hung =
    Der Bot «{ $bot }» hat in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } nicht geantwortet. Er muss jede Antwort mit einem Zeilenumbruch beenden und den Puffer leeren.
arena-left = Der Bot «{ $bot }» hat ohne Antwort aufgehört.
arena-crashed = Der Bot «{ $bot }» hat ohne Antwort aufgehört. Seine letzten Worte: { $value }
arena-endless = Der Bot «{ $bot }» hat mit einer Zeile von mehr als { $most } Bytes geantwortet.
arena-no-move = Der Bot «{ $bot }» hat ohne Zug geantwortet: { $value }
arena-illegal = Der Bot «{ $bot }» hat «{ $value }» gewählt, erlaubt war aber: { $legal }.

arena-progress = Gespielte Verteilungen: { $done } von { $count }.
arena-table =
    { $game } für { $players } Spieler, { $count ->
        [one] eine Duplikat-Verteilung
       *[other] { $count } Duplikat-Verteilungen
    }, Startwert { $seed }.
arena-edge-points = Vorsprung von { $a } auf { $b }: { $edge } Punkte pro Runde.
arena-edge-marks = Vorsprung von { $a } auf { $b }: { $edge } Striche pro Runde.
arena-edge-tricks = Vorsprung von { $a } auf { $b }: { $edge } Stiche pro Runde.
arena-interval = 95%-Intervall: { $low } bis { $high }.
arena-time = Zeit pro Entscheidung für { $bot }: im Schnitt { $mean } ms, höchstens { $worst } ms.
