### When saving has failed.

save-works-again = Saving works again, and nothing was lost.
settings-saved-again = Your options are saved again.
# $command ends with the file's path.
save-copied = The latest moves could not be saved, so the match was written to a file of its own. To go on from it, run: { $command }
save-copied-finished = The match could not be saved, so its record was written to a file of its own: { $path }
save-nowhere = The latest moves could not be saved, in any folder.

level-friends = with friends
stats-heading-friends = { $game }, with friends:
stored-won-friends = { $game } won: { $scores }; { $company }, { $date }
stored-lost-friends = { $game } lost: { $scores }; { $company }, { $date }
# $company is one or both of the next two, or else the third.
company-with = with { $names }
company-against = against { $names }
company-unknown = with friends
