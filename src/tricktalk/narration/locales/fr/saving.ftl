save-works-again = La sauvegarde fonctionne de nouveau, et rien n'est perdu.
settings-saved-again = Vos options sont de nouveau sauvegardées.
save-copied = Les derniers coups n'ont pas pu être sauvegardés: la partie est écrite dans un fichier à part. Pour la reprendre, lancez: { $command }
save-copied-finished = La partie n'a pas pu être sauvegardée: son relevé est écrit dans un fichier à part: { $path }
save-nowhere = Les derniers coups n'ont pu être sauvegardés dans aucun dossier.

level-friends = entre amis
stats-heading-friends = { $game }, entre amis:
stored-won-friends = { $game }, victoire: { $scores }; { $company }, { $date }
stored-lost-friends = { $game }, défaite: { $scores }; { $company }, { $date }
company-with = avec { $names }
company-against = contre { $names }
company-unknown = entre amis
