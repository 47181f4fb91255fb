"""A replay with the coach's verdict on the person's decisions. It opens on the one that turned the round."""

from dataclasses import replace
from functools import partial

from thousand.coach.advice import Figures, Mistake
from thousand.coach.demonstration import Finding
from thousand.coach.summary import leading_mistake, luck
from thousand.engine import Game
from thousand.engine.talon import cards_of
from thousand.players import PERSON
from thousand.ui.play.replay import Replay
from thousand.ui.rounds.findings import Findings
from thousand.ui.rounds.showing import line_beats
from thousand.ui.shell import to
from thousand.ui.shell.to import Go
from thousand.ui.table.driver import Coaching
from thousand.ui.table.panels.results import Results
from thousand.ui.table.panels.timeline import Judged, Timeline
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words import reviewing as words
from thousand.ui.words.cast import Players
from thousand.ui.words.coaching import mistake_text
from thousand.ui.words.language import _
from thousand.ui.words.move_sentences import about_move
from thousand.ui.words.scores import headline
from thousand.ui.words.wording import Text, Wordings
from thousand.ui.worker import Thinker

SUMMARY = -1  # the step before the first
_LISTED = 3  # how many of the costliest decisions the summary lists


class Review(Replay):
    def __init__(self, game: Game, players: Players, index: int, go: Go, thinker: Thinker) -> None:
        self._is_showing = False  # the table shows a better move's line, and not the round as it was played
        self._has_just_opened = False  # on the leading mistake, and the person has not moved since
        super().__init__(game, players, index, go)
        self.findings = Findings(self.positions, players, thinker)
        self.show(SUMMARY)

    def update(self) -> bool:
        if not self.findings.update():
            return False
        if self.findings.is_ready and self.step == SUMMARY and (step := self._leading) is not None:
            self.show(step)
            self._has_just_opened = True
        return True

    def caption(self) -> str:
        return _("What might have been") if self._is_showing else super().caption()

    def tools(self) -> list[Action]:
        # After the last mistake, the button goes round to the first.
        mistakes = self.findings.mistakes
        later = [step for step in mistakes if step > self.step] or list(mistakes)
        onward = partial(self.show, later[0]) if later else None
        return [
            Action("mistake", _("Next mistake"), onward, icon="magnifying-glass", repeats=True),
            *super().tools(),
        ]

    def look_back_buttons(self) -> list[Action]:
        if self.step <= 0 or self.game.to_move is None:
            return [Action("again", _("Play this deal again"), partial(self._practise, self.positions[0]))]
        return [Action("try", _("Try it from here"), partial(self._practise, self.game))]

    def coaching(self) -> Coaching:
        move = self.next_move
        if self.step == SUMMARY or move is None:
            return Coaching(self._summary(), is_grave=not self._deserves_praise)
        assessed, mistake = self.findings.assessed.get(self.step), self.findings.mistakes.get(self.step)
        if assessed is None:
            return super().coaching()
        if mistake is None:
            return replace(super().coaching(), figures=assessed.figures)
        if self._is_showing:
            is_gain = self.findings.shown[self.step].finding is Finding.GAINS
            return Coaching(self._showing(mistake), is_grave=not is_gain)
        shown = self.findings.shown.get(self.step)
        changed_the_result = shown is not None and shown.finding is Finding.GAINS and not mistake.is_slip
        turned = changed_the_result and self.step == self._leading
        text, arithmetic = mistake_text(mistake, move, self.view, self.players, turned=turned)
        advice: Text = text
        if self._has_just_opened:
            advice = words.once_ready(text, f"{self._verdict()} {text}")
        figures = assessed.figures if assessed.mistake else Figures()
        show_me = Action("show", _("Show me"), self._show_me, primary=True)
        timeline = replace(self.timeline(), leads_on=shown is None)
        prompt = Prompt(advice=advice, remark=arithmetic, timeline=timeline, aside=[show_me] if shown else [])
        return Coaching(
            prompt, cards_of(mistake.better), faulted=cards_of(move), figures=figures, is_grave=True
        )

    def timeline(self) -> Timeline:
        judged: dict[int, Judged] = dict.fromkeys(self.findings.assessed, "sound")
        for step, mistake in self.findings.mistakes.items():
            judged[step] = "slip" if mistake.is_slip else "costly"
        return replace(super().timeline(), first=SUMMARY, judged=judged)

    def show(self, step: int) -> None:
        super().show(max(0, step))
        self.step = step
        self._is_showing = self._has_just_opened = False

    @property
    def _leading(self) -> int | None:
        return leading_mistake(self.findings.mistakes, self.findings.shown, self.views[-1])

    def _show_me(self) -> None:
        self._is_showing = True
        self.stage.add(line_beats(self.game, self.findings.shown[self.step].moves))

    def _showing(self, mistake: Mistake) -> Prompt:
        """The better move while its line is being played, and then its result beside the real one."""
        back = Action("return", _("Back"), partial(self.show, self.step), primary=not self.stage.busy)
        timeline = replace(self.timeline(), leads_on=False)
        if self.stage.busy:
            return Prompt(title=about_move(mistake.better, self.view).better, timeline=timeline, aside=[back])
        shown, real = self.findings.shown[self.step], self.positions[-1].results[-1]
        seats = self.view.seating.seats
        results = Results([*map(self.players.name, seats)], shown.changes, [*map(real.change, seats)])
        finding = words.finding_text(shown, mistake)
        return Prompt(
            advice=Wordings(finding, f"{finding} {results.spoken()}"),
            results=results,
            timeline=timeline,
            aside=[back],
        )

    def _verdict(self) -> str:
        findings = self.findings
        if findings.failed:
            return _("The review could not be finished, so some costly moves may be missing.")
        if not findings.is_ready:  # the last is not counted until the better moves have been played out
            total = len(findings.decisions)
            return words.progress_text(min(len(findings.assessed), total - 1), total)
        return words.verdict(findings.mistakes.values(), praised=self._deserves_praise)

    @property
    def _deserves_praise(self) -> bool:
        assessed = self.findings.assessed.values()
        has_gained = self.positions[-1].results[-1].change(PERSON) >= 0
        is_clean = not any(each.mistake or each.waste for each in assessed)
        return bool(assessed) and has_gained and is_clean and luck(self.views[-1], assessed) is None

    def _summary(self) -> Prompt:
        findings, mistakes = self.findings, self.findings.mistakes
        verdict = self._verdict()
        detail: Text = verdict
        remark, costliest = "", []
        if findings.is_ready and not findings.failed:
            detail = words.once_ready(verdict, verdict)
            if self._leading is None and (found := luck(self.views[-1], findings.assessed.values())):
                remark = words.luck_text(found)
        if findings.is_ready:
            costliest = sorted(mistakes, key=lambda step: -mistakes[step].points)[:_LISTED]
        return Prompt(
            title=headline(self.played, self.positions[-1].results[-1], self.players),
            remark=remark,
            detail=detail,
            rows=[[self._link(step) for step in sorted(costliest)]],
            timeline=self.timeline(),
        )

    def _link(self, step: int) -> Action:
        return Action(f"mistake:{step}", words.place_name(self.views[step]), partial(self.show, step))

    def _practise(self, position: Game) -> None:
        self._go(to.Practice(position, self.players, self.positions[-1]))
