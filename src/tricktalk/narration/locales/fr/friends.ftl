### French for en/friends.ftl, whose comments apply. Model-written.

main-friends = Jouer entre amis
friends-open = Ouvrir une table
friends-join = Rejoindre une table
friends-watch = Regarder une table
friends-back = Retourner chez { $name }
friends-back-own = Rouvrir votre table: { $game }
friends-knock = Amis avec qui vous avez joué
friend-knock = Frapper à sa table
friend-forget = Oublier cette personne
ask-forget = Oublier { $name }?
friends-discard = Supprimer une table gardée
kept-own-table = Votre table: { $game }, { $date }
kept-table = Chez { $name }, { $date }
kept-no-match = aucune partie en cours
ask-discard-table = Supprimer définitivement cette table?
table-discarded = Table supprimée.
about-open-table = Copie une invitation à envoyer à vos amis. Vous pourrez changer de jeu une fois la table ouverte.
about-join-table = Copiez d'abord le message qui contient l'invitation.
friends-unavailable = Le jeu entre amis demande le paquet iroh, absent ici. Il n'existe ni pour les Mac Intel, ni pour Python Arm sous Windows.
only-with-friends = Cela ne sert qu'à une table entre amis.

option-name = Nom entre amis
about-name = Le nom sous lequel les autres vous entendent à une table entre amis.
value-name-none = aucun
option-network = Réseau
about-network = Sur Internet, un relais et un annuaire aident les amis à se joindre. Le réseau local se passe des deux.
value-network-internet = Internet
value-network-local = Réseau local seulement
option-relay = Relais
about-relay = L'adresse web du relais d'un club, pour les tables que vous ouvrez. Les invités l'apprennent par l'invitation.
value-relay-none = les relais publics
field-relay = Actuellement: { $now }. Tapez une adresse web, ou rien pour les relais publics, puis Entrée.
setting-not-relay = "{ $value }" n'est pas une adresse web comme https://relay.example.

call-about-host = ouvrir une table entre amis et copier son invitation
call-about-join = rejoindre la table d'un ami; sans invitation, celle du presse-papiers est prise
flag-name = votre nom pour les autres
flag-people = commencer dès que ce nombre de personnes est assis
flag-no-seat = distribuer pour les autres, sans voir aucune main
flag-port = le port UDP de la table
flag-local = sans relais ni annuaire
flag-watch = regarder sans prendre de place
call-too-many-people = Il n'y a pas assez de places pour --people. Le maximum est { $most }.
from-too-long = Ce relevé a trop de manches pour une table entre amis. Le maximum est { $most }.

room-invite = Invitation
invite-copied = L'invitation est copiée. Collez-la dans un message à vos amis.
invite-not-copied = Faute de presse-papiers, le terminal a été prié de copier l'invitation. L'élément Invitation l'affiche aussi.
invite-changed = L'ancienne invitation ne fait plus entrer personne de nouveau.
invite-copy = La copier
invite-show = L'afficher
invite-spell = L'épeler
invite-not-on-clipboard = Il n'y a pas d'invitation dans le presse-papiers.
invite-paste = Collez-la ici, ou tapez-la puis appuyez sur Entrée.

room-dialling = Appel de la table.
room-not-yet = En attente de la table. Échap pour renoncer.
room-knocking = Vous frappez. La question est posée à l'hôte.
room-joined = Vous êtes à la table.
room-joined-named = Vous êtes à table chez { $name }.
room-open-again = Votre table est rouverte, avec la même invitation.
room-lost = La liaison avec la table est perdue. Nouvel appel.
room-host-left = L'hôte est parti et peut rouvrir la table. Nouveaux appels pendant 10 minutes.
room-unlinked = Pas encore de liaison avec la table. Les appels continuent.
room-linked-again = La liaison est rétablie.
room-gave-up = La table ne répond plus depuis 10 minutes. Vous pourrez y retourner par Jouer entre amis.
farewell-closed = L'hôte a fermé la table.
farewell-wrong-secret = Cette invitation est fausse, ou sa table a été fermée. Demandez-en une nouvelle.
farewell-other-table = L'hôte a une autre table ouverte en ce moment. Votre partie est gardée.
farewell-stranger = L'ordinateur de l'hôte ne vous connaît pas. Demandez une invitation.
farewell-not-now = L'hôte ne vous a pas fait entrer.
farewell-full = La table est pleine et compte déjà 16 spectateurs.
farewell-removed = L'hôte vous a fait quitter la table.
farewell-elsewhere = Vous avez rejoint cette table dans une autre fenêtre.
farewell-version = L'hôte a une autre version de Tricktalk. Mettez-vous à jour tous les deux.
farewell-malformed = L'hôte n'a pas pu lire un message de cet ordinateur. Mettez Tricktalk à jour tous les deux.
version-newer = L'hôte a un Tricktalk plus récent. Mettez le vôtre à jour pour rejoindre la table.
version-older = L'hôte a un Tricktalk plus ancien et doit le mettre à jour.
host-malformed = L'hôte a envoyé un message qui n'a pas de sens, vous avez donc quitté la table.
room-key-lost = Cette table a été ouverte avec une clé que cet ordinateur n'a plus. Ouvrez-en une nouvelle.
room-match-lost = La partie de cette table n'est plus sur cet ordinateur. Ses manches finies reviendront avec le premier invité qui les a.
friends-file-damaged = Un fichier du jeu entre amis était abîmé et s'appelle maintenant { $path }. Il faudra peut-être une nouvelle invitation.
friends-file-unusable = { $path } est inutilisable, vos amis ne reconnaîtront donc pas cet ordinateur la prochaine fois: { $reason }

person-host = Hôte
person-guest =
    { $number ->
        [1] Premier invité
        [2] Deuxième invité
        [3] Troisième invité
        [4] Quatrième invité
       *[other] Invité { $number }
    }
person-nameless = Quelqu'un sans nom
person-namesake = La personne nommée { $name }
bot-alpha = Alpha
bot-bravo = Bravo
bot-charlie = Charlie
bot-delta = Delta
bot-echo = Écho

marked-bot = le robot { $name }
marked-away = { $name } (hors ligne)
marked-stand-in = un robot pour { $name }
present-bot = Robots: { $names }.
present-away = Hors ligne: { $names }.
present-stand-in = Un robot joue pour: { $names }.
present-watching = Spectateurs: { $names }.
state-seated = joue
state-watching = regarde
state-away = hors ligne
state-stand-in = un robot joue en attendant
state-muted = en sourdine

lobby-title = Table de { $game }
lobby-teams = { $first } contre { $second }.
lobby-seats = Autour de la table: { $names }.
lobby-start = Commencer la partie
lobby-rules = Jeu et règles
lobby-waiting = L'hôte n'a pas encore commencé la partie.
ask-start-alone = Aucun ami n'est encore assis. Commencer avec des robots?
plan-game = { $game }, avec des robots de niveau { $level } aux places libres.
plan-house-rules = Les règles de l'atout ne sont pas les règles habituelles
plan-arranged = L'hôte a choisi la graine ou la position, la partie ne compte donc pas dans les statistiques.
seat-with = Place: { $name } avec { $partner }
seat-of = Place: { $name }
seat-swap = Changer de place: { $name }
seat-swap-partner = Changer de place: { $name }. Nouveau partenaire: { $partner }
seat-none = Regarder, sans place

command-friends = Table et personnes
room-people = Personnes et places
room-let-in = Faire entrer { $name }
room-give-seat = Donner la place à { $name }
room-say-no = Dire non à { $name }
room-stand-in = Faire jouer un robot pour { $name }
room-nudge = Relancer { $names }
room-deal-now = Distribuer la manche suivante maintenant
room-pause = Mettre la table en pause
room-go-on = Terminer la pause
room-to-lobby = Changer les places ou le jeu
room-hints = Conseils pour tous
room-take-seat = Prendre la place d'un robot
room-remove = Faire quitter la table
ask-remove = Exclure { $name } de cette table pour de bon?
room-leave = Quitter la table
leave-keep-seat = Partir pour l'instant et garder la place
leave-give-up = Céder la place
leave-keep-table = Partir pour l'instant et garder la partie
leave-close-table = Fermer la table pour tout le monde

room-match = { $game } entre amis.
room-keys = K pour discuter, J pour le menu de la table.
room-awaits = En attente de { $names }.
room-awaits-away = On attend { $name }, qui doit revenir.
room-waits-for-you = La table attend votre coup.
room-behind = La table a de l'avance. Entrée pour la rattraper.
room-paused = La table est en pause.
room-move-refused = Ce coup n'a pas été pris: la table a continué.
room-hints-on = Les conseils sont activés pour tous.
room-hints-off = Les conseils sont désactivés à cette table.
room-no-undo = On ne reprend pas un coup entre amis.
room-rules-stay = Seul l'hôte change les règles de cette table, entre deux parties.
missed-meanwhile = Entre-temps:
missed-round = La manche { $number } est finie.
result-arrived = Un résultat est arrivé. { $result }.
room-recovered = L'ordinateur de l'hôte avait perdu des coups. Les manches finies restent acquises, et la suite est redistribuée.
room-recovered-over = L'ordinateur de l'hôte avait perdu la fin de la partie. Elle est retrouvée.
missed-tricks = Plis joués: { $count }.

notice-sits = { $name } s'assoit.
notice-watches = { $name } regarde.
own-watches = Vous regardez, sans cartes en main.
notice-renamed = { $name } s'appelle maintenant { $now }.
own-renamed = Vous vous appelez maintenant { $name }.
notice-lost = { $name } a perdu la liaison. Sa place est gardée.
notice-left = { $name } s'absente. Sa place est gardée.
notice-lacks-result = { $name } n'a pas encore le résultat. Il lui parviendra quand vous vous retrouverez à une table.
room-stand-in-how = J fait jouer un robot en attendant.
notice-gone = { $name } a quitté la table.
notice-gives-up = { $name } a quitté la table. Le robot { $bot } prend sa place.
notice-back = { $name } est de retour.
notice-stand-in = Un robot joue pour { $name } en attendant.
own-stand-in = Un robot joue pour vous en attendant. N'importe quelle touche vous rend votre place.
notice-takes-back = { $name } reprend sa place au robot.
own-takes-back = Vous avez repris votre place.
notice-takes-over = { $name } remplace le robot { $bot }.
own-takes-over = La place est à vous.
notice-removed = L'hôte a exclu { $name }.
notice-nudges = { $name } vous relance: la table attend.
notice-nudged = Relance envoyée à { $name }.
notice-knocks = { $name } frappe à la porte. J pour répondre.
notice-asks = { $name } voudrait la place du robot { $bot }. J pour répondre.
notice-asked = La question est posée à l'hôte.
notice-declined = Vous ne pouvez pas avoir cette place maintenant.
notice-goes-on = La pause est finie.

command-say = Écrire un message
chat-offer = Envoyer comme message?
chat-offer-keys = Entrée envoie, Échap annule.
chat-title = Discussion
chat-line = Message, { $name } écrit: { $text }
chat-own = Vous dites: { $text }
chat-past = { $name }: { $text }
chat-more = { $name } écrit encore: la suite est dans l'historique de la discussion.
chat-too-long = C'est trop long pour un message. La limite est { $most }.
chat-history = Historique de la discussion
chat-phrases = Phrases toutes faites
chat-mute = Mettre en sourdine
chat-unmute = Entendre de nouveau
chat-muted = En sourdine.
chat-unmuted = Plus en sourdine.
phrase-hello = Bonjour!
phrase-well-played = Bien joué!
phrase-thanks = Merci.
phrase-sorry = Pardon.
phrase-one-moment = Un instant, s'il vous plaît.
phrase-good-game = Belle partie!
phrase-again = Une autre partie?
phrase-must-go = Je dois partir.

goodbye-table = Au revoir. Jouer entre amis, dans le menu principal, ramène à cette table.
bar-say = discuter
bar-friends = table

chat-with-end = { $line } (Fin du message.)
