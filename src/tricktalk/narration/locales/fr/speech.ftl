### French for en/speech.ftl, whose comments apply. Model-written.

speech-no-reader = Aucun lecteur d'écran ne reçoit la parole. Lancez NVDA, JAWS ou VoiceOver, ou activez la voix du système dans les options. Avec le Narrateur, utilisez l'affichage Texte.
speech-no-voice = Aucun lecteur d'écran ne reçoit la parole, et le système n'a pas de voix. Lancez un lecteur d'écran, ou ajoutez une voix dans les réglages vocaux du système.
speech-no-language = Le système n'a pas de voix pour cette langue. Ajoutez-en une dans ses réglages vocaux, ou lancez un lecteur d'écran.
speech-not-installed = Speech Dispatcher n'est pas installé. Installez les paquets speech-dispatcher et speech-dispatcher-espeak-ng.
speech-no-server = Speech Dispatcher n'est pas lancé. Lancez-le avec la commande speech-dispatcher.
speech-no-synthesiser = Speech Dispatcher n'a pas de synthèse vocale. Installez le paquet speech-dispatcher-espeak-ng, puis relancez Speech Dispatcher.
speech-bad-address = SPEECHD_ADDRESS n'est pas l'adresse d'un serveur vocal: { $address }. Corrigez ou supprimez cette variable.
speech-stalled = { $name } ne répond pas. Relancez-le.
speech-slow = La parole n'a pas démarré à temps. Lancez tricktalk doctor pour savoir pourquoi.
speech-voiceover-refused = VoiceOver refuse de parler pour ce programme. Dans l'Utilitaire VoiceOver, sous Général, autorisez le contrôle de VoiceOver par AppleScript.
speech-failed = La parole a échoué: { $reason }. Relancez votre lecteur d'écran, ou lancez tricktalk doctor.
speech-nvda-refuses = NVDA n'accepte pas la parole tant que Windows affiche un écran sécurisé, comme celui du verrouillage. Elle revient ensuite.
