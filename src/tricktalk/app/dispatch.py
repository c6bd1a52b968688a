"""Carries out what a menu or a command asks for."""

from tricktalk.app import intents
from tricktalk.app.actions import options, review, stored
from tricktalk.app.controller import App
from tricktalk.app.features.commands import COMMANDS
from tricktalk.app.panels.panel import Intent


def carry_out(app: App, intent: Intent | None) -> None:
    """One intent may lead to another."""
    while intent is not None:
        if app.company:
            intent = app.company.instead_of(intent)
        intent = intent and _one(app, intent)


def _one(app: App, intent: Intent) -> Intent | None:
    panels, matches, presenter = app.panels, app.matches, app.presenter
    match intent:
        # Among the panels
        case intents.Open(menu, name):
            panels.open(menu, name)
        case intents.Back():
            return panels.back()
        case intents.Locate():
            app.locate()
        case intents.CloseAnd(then):
            panels.pop()
            return then
        case intents.CloseAll():
            panels.clear()
        case intents.Cancelled():
            app.announcer.say(app.words("cancelled"))
            return intents.Locate() if panels.top else None
        case intents.Run(command):
            return COMMANDS[command].run(app)
        case intents.MainMenu():
            app.open_main_menu()
        case intents.Leave():
            app.quit()

        # At the table
        case intents.Play(move) if presenter:
            presenter.play(move)
        case intents.Collect() if presenter:
            presenter.catch_up()
        case intents.OpenChoice() if presenter:
            presenter.open_choice()
        case intents.TakeBack() if presenter:
            presenter.take_back()
        case intents.DealNext() if presenter:
            presenter.deal_next()

        # Matches
        case intents.NewMatch():
            matches.new()
        case intents.Rematch():
            matches.rematch()
        case intents.Resume(match):
            matches.resume(matches.load(match))
        case intents.StartChallenge(game):
            matches.start_challenge(game)
        case intents.Share(text):
            stored.share(app, text)
        case intents.Discard(match):
            stored.discard(app, match)
        case intents.LookBack():
            return stored.look_back(app, intent)
        case intents.WithFriends():
            from tricktalk.app.features.friends import entrance

            return entrance.carry_out(app, intent)
        case intents.ResetStatistics():
            stored.reset_statistics(app)

        # The coach
        case intents.Review():
            review.start(app, intent)
        case intents.CancelReview(asked):
            review.cancel(app, asked)
        case intents.TryAgain():
            matches.try_again(intent)
        case intents.TryOnceMore():
            matches.try_once_more()
        case intents.EndTry():
            matches.end_try()
            return intents.Locate()
        case intents.StartLesson(lesson):
            matches.start_lesson(lesson)

        # Options
        case intents.SetOption(key, value):
            options.set_value(app, key, value)
        case intents.TypeOption(key, text):
            return options.set_typed(app, key, text)
        case intents.StepOption(key, right):
            return options.step(app, key, right)
        case intents.ChangeAnd(key, value, then):
            app.preferences.change(**{key: value})
            return then
        case intents.OptionsClosed(wished):
            options.closed(app, wished)
        case intents.ResetOptions():
            options.reset(app)
        case _:
            raise AssertionError(intent)
    return None
