### German for en/link.ftl, whose comments apply. Model-written.

invite-none = In diesem Text steht keine Einladung. Eine Einladung ist ein langes Wort, das mit tricktalk1 beginnt.
invite-cut-off = Die Einladung ist abgeschnitten. Kopiere sie ganz.
invite-damaged = Ein Teil der Einladung ist abgeschnitten oder verändert. Kopiere sie noch einmal ganz.
invite-newer = Diese Einladung stammt von einem neueren Tricktalk. Aktualisiere deines, um mitzuspielen.
invite-own = Das ist deine eigene Einladung. Schicke sie deinen Freunden.

net-port-taken = Port { $port } ist nicht frei.
net-no-socket = Dieser Computer lässt Tricktalk nicht ins Netz.
net-unreachable = Der Tisch ist nicht erreichbar. Er ist geschlossen, oder jemand von euch ist nicht online.
net-unreachable-relay = Der Tisch ist nicht erreichbar, weil kein Relay antwortet. Wenn du online bist, hilft es vielleicht, Tricktalk zu aktualisieren.
net-unreachable-local = Der Tisch ist nicht erreichbar. Er ist geschlossen, nicht in deinem lokalen Netz oder hinter der Firewall des Gastgebers.

link-too-long = Die Verbindung wurde getrennt: Eine Nachricht war grösser als 64 Kilobyte.
link-too-fast = Die Verbindung wurde getrennt: In einer Sekunde kamen mehr als 20 Nachrichten.
link-too-slow = Die Verbindung wurde getrennt: In 10 Sekunden kam keine Begrüssung.
link-not-reading = Die Verbindung wurde getrennt: Die Nachrichten wurden nicht mehr gelesen.

net-no-network = Dieser Computer ist in keinem Netz.
net-no-relay = Kein Relay antwortet. Vorerst kommen nur Freunde aus deinem eigenen Netz an den Tisch. Wenn du online bist, hilft es vielleicht, Tricktalk zu aktualisieren.
net-no-relay-guest = Kein Relay antwortet. Vorerst erreichst du nur Freunde in deinem eigenen Netz. Wenn du online bist, hilft es vielleicht, Tricktalk zu aktualisieren.
net-relay-back = Das Relay antwortet wieder.
friends-other-window = Tricktalk sitzt in einem anderen Fenster an einem Tisch. Verlasse den zuerst.
