### French for en/storage.ftl, whose comments apply. Model-written.

save-failed =
    { $kind ->
        [full] Sauvegarde impossible: le disque est plein. Vous pouvez continuer, elle reprendra dès qu'il y aura de la place. Dossier: { $path }
        [forbidden] Sauvegarde impossible: l'écriture est interdite. Vous pouvez continuer, mais la partie sera perdue en quittant. Dossier: { $path }
        [busy] Sauvegarde impossible: un autre programme occupe le fichier. Vous pouvez continuer, elle reprendra dès qu'il sera libre. Dossier: { $path }
       *[other] Sauvegarde impossible: { $reason }. Vous pouvez continuer, elle reprendra dès que possible. Dossier: { $path }
    }
save-unreadable = Les parties sauvegardées sont illisibles: { $reason }. Fichier: { $path }
save-later = Les parties sauvegardées viennent d'une version plus récente de Tricktalk. Elles restent intactes, et rien n'est sauvegardé avant la mise à jour de Tricktalk. Fichier: { $path }
save-set-aside =
    Le fichier des parties sauvegardées est endommagé. { $count ->
        [0] Aucune partie n'a pu y être lue
        [one] Une partie a été récupérée
       *[other] { $count } parties ont été récupérées
    }, et le fichier a été mis de côté sous { $path }
save-forked = Une autre fenêtre a continué cette partie: la vôtre est sauvegardée comme copie.
save-match-gone = Cette partie n'est plus sauvegardée.
export-none = Aucune partie à exporter: jouez-en d'abord une.
export-challenge = Une donne du défi ne s'exporte qu'une fois terminée. Finissez la première.

settings-cannot-save =
    { $kind ->
        [full] Vos options seront perdues en quittant: le disque est plein. Fichier: { $path }
        [forbidden] Vos options seront perdues en quittant: l'écriture est interdite. Fichier: { $path }
       *[other] Vos options seront perdues en quittant: { $reason }. Fichier: { $path }
    }
settings-unreadable = Les réglages sont illisibles, ceux par défaut s'appliquent: { $reason }. Fichier: { $path }
settings-later = Les réglages viennent d'une version plus récente de Tricktalk. Ils restent intacts, et vos changements seront perdus en quittant. Fichier: { $path }
settings-ignored = Ligne { $line }: le réglage { $key } est ignoré. { $cause } Fichier: { $path }
settings-line-ignored = Une ligne des réglages est ignorée. { $cause } Fichier: { $path }
settings-unknown = Aucune option ne porte ce nom.
settings-twice = Il figure deux fois, avec des valeurs différentes.
settings-not-toml = La ligne { $line } n'est pas de la forme nom = "valeur".
settings-not-unicode = La ligne { $line } n'est pas du texte en UTF-8 ou UTF-16.
settings-too-large = Le fichier des réglages est trop gros. Seul son début s'applique, et vos changements seront perdus en quittant. Fichier: { $path }
settings-stay-hidden = En attendant, vos amis ne vous voient pas.
settings-stay-local = En attendant, le jeu entre amis se limite au réseau local.
