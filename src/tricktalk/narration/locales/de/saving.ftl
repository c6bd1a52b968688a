save-works-again = Das Speichern geht wieder, und nichts ging verloren.
settings-saved-again = Deine Optionen sind wieder gespeichert.
save-copied = Die letzten Züge liessen sich nicht speichern, darum steht die Partie in einer eigenen Datei. So spielst du dort weiter: { $command }
save-copied-finished = Die Partie liess sich nicht speichern, darum steht ihre Aufzeichnung in einer eigenen Datei: { $path }
save-nowhere = Die letzten Züge liessen sich in keinem Ordner speichern.

level-friends = mit Freunden
stats-heading-friends = { $game }, mit Freunden:
stored-won-friends = { $game } gewonnen: { $scores }; { $company }, { $date }
stored-lost-friends = { $game } verloren: { $scores }; { $company }, { $date }
company-with = mit { $names }
company-against = gegen { $names }
company-unknown = mit Freunden
