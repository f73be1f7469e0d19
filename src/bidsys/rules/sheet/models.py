"""A sheet as data: one frozen model for each part of its YAML."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from bidsys.messages import Message
from bidsys.rules.sheet.document import dump
from bidsys.rules.sheet.fields import Choices, Part, Texts, Value

FORMAT = 1
MOST_STEPS = 100


class Range(Part):
    """The values that `bidsys tune` tries for a number."""

    from_: float = Field(alias="from", gt=-1e9, lt=1e9, description="The lowest value.")
    to: float = Field(gt=-1e9, lt=1e9, description="The highest value.")
    step: float = Field(1, gt=-1e9, lt=1e9, description="The distance between two values.")

    @model_validator(mode="after")
    def _has_values(self) -> "Range":
        if self.from_ >= self.to:
            raise ValueError(Message("'from' must be below 'to'"))
        if self.step < 1e-6:
            raise ValueError(Message("'step' must be 0.000001 or more"))
        if not 1 <= round((self.to - self.from_) / self.step, 6) <= MOST_STEPS:
            raise ValueError(
                Message("there must be 1 to {} steps between 'from' and 'to': change 'step'", MOST_STEPS)
            )
        return self


class Option(Part):
    """A switch, a number or a text that the user of a sheet can set."""

    default: Value = Field(
        description="The value unless a user sets another: true, false, a number or a text."
    )
    says: str = Field("", description="What the option does.")
    choices: Texts = Field((), description="For a text: the only values that it may have.")
    tune: Range | None = Field(None, description="For a number: the values that `bidsys tune` tries.")

    @field_validator("choices")
    @classmethod
    def _with_the_default(cls, choices: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if choices and info.data.get("default", choices[0]) not in choices:
            raise ValueError(Message("the default must be a text, and one of the 'choices'"))
        return choices

    @field_validator("tune")
    @classmethod
    def _of_a_number(cls, tune: Range | None, info: ValidationInfo) -> Range | None:
        if tune and isinstance(info.data.get("default"), bool | str):
            raise ValueError(Message("only an option whose default is a number can have a 'tune'"))
        return tune

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, data: Any) -> Any:
        return data if isinstance(data, dict | cls) else {"default": data}


class Include(Part):
    """A chapter beside this file, or a sheet from the catalogue."""

    sheet: str = Field(description="A name in the catalogue, or a path from this file.")
    if_: str | None = Field(None, alias="if", description="A condition on the options.")
    over: Texts = Field((), description="The tags on which a convention hangs, in place of its own.")
    options: dict[str, Value] = Field({}, description="The convention's own options.")

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, data: Any) -> Any:
        return {"sheet": data} if isinstance(data, str) else data


class Rule(Part):
    """A call, the hands that make it, and what it does."""

    call: str = Field(description="A call such as 2NT, P or X, or a step such as 'cheapest x' or 'jump M'.")
    for_: dict[str, Choices] = Field({}, alias="for", description="Variables, and their values in order.")
    up_to: str | None = Field(None, description="The highest bid that a step may reach.")
    when: str | None = Field(None, description="The condition on the hand and the auction.")
    says: str = Field("", description="What you would tell an opponent. {hcp} is filled in.")
    tags: Texts = Field((), description="Lower-case words by which patterns and conventions find the call.")
    artificial: bool = Field(False, description="Whether the call does not offer to play in its strain.")
    pass_or_correct: bool = Field(
        False, description="Whether partner passes with this suit, or else corrects."
    )
    alert: bool | None = Field(
        None, description="Whether the call is alerted. An artificial one is by default."
    )
    announce: str = Field("", description="What partner announces in place of an alert. {hcp} is filled in.")
    agrees: str | None = Field(None, description="The strain that becomes trumps.")
    forcing: str | None = Field(None, description="round, game or a bid, perhaps followed by 'if ...'.")
    priority: int | None = Field(None, description="Higher is tried first. It defaults to the section's.")
    then: tuple["Rule", ...] = Field((), description="Partner's next turn, if the opponent passes.")


class Section(Part):
    """The rules for the auctions that fit a pattern."""

    title: str = Field("", description="The name by which the section is shown and dropped.")
    after: Texts = Field(("...",), description="One or more patterns over the auction.")
    for_: dict[str, Choices] = Field({}, alias="for", description="Variables for all the rules.")
    if_: str | None = Field(None, alias="if", description="A condition on the options and the auction.")
    when: str | None = Field(None, description="A condition that is added to each rule.")
    choose_by: str | None = Field(
        None,
        description="An estimate. Of the rules that fit, the one for which it is highest makes the call.",
    )
    as_: str | None = Field(None, alias="as", description="The auction that this one is read as.")
    stands_for: dict[str, str] = Field({}, description="With 'as': calls here, and those they stand for.")
    replaces: Literal["calls", "all"] | None = Field(
        None, description="The base system's rules here that give way: those for the same calls, or all."
    )
    priority: int = Field(0, description="Higher is tried first.")
    defer: bool = Field(False, description="Leave alone the calls that a higher layer uses here.")
    reads_only: bool = Field(False, description="Never bid: only read calls that are outside the system.")
    rules: tuple[Rule, ...] = Field((), description="In order: the first that holds makes the call.")


def written_rules(sections: Iterable[Section]) -> Iterator[Rule]:
    """The rules of some sections, with those under `then`."""
    waiting = [rule for section in sections for rule in section.rules]
    for rule in waiting:
        waiting += rule.then
        yield rule


class Gap(Part):
    """Auctions that the sheet leaves to judgement on purpose, so that `bidsys check` does not report them."""

    after: Texts = Field(("...",), description="One or more patterns over the auction.")
    if_: str | None = Field(None, alias="if", description="A condition on the options and the auction.")
    call: str | None = Field(None, description="Only where the uncovered hands make this call, such as P.")
    says: str = Field("", description="Why the gap is intended.")


class Example(Part):
    """A hand, and the call that the sheet should make with it."""

    hand: str = Field(description="Spades.hearts.diamonds.clubs, such as AQ32.K54.J8.KT97.")
    auction: str = Field("", description="The calls so far, with every pass.")
    call: str = Field(description="The call that the hand should make.")
    dealer: str = Field("N", description="The seat that dealt.")
    vulnerable: str = Field("None", description="None, NS, EW or All.")
    options: dict[str, Value] = Field({}, description="The options under which the hand is bid.")
    exposed: str = Field("", description="In Bridgeote for three or five, the face-up cards.")
    opponents: Texts = Field((), description="The opponents' system, then any conventions that they add.")


class Defence(Part):
    """What the rules for leads and signals share."""

    against: Literal["suit", "notrump"] | None = Field(None, description="Only against such a contract.")
    if_: str | None = Field(None, alias="if", description="A condition on the options.")
    says: str = Field("", description="What you would tell an opponent.")


class SuitLead(Defence):
    """A reason to choose a suit for the opening lead."""

    when: str | None = Field(None, description="The condition on the hand and the auction. x is the suit.")
    cashes: bool = Field(False, description="Whether to lead the top card, if the agreed one is no winner.")


class FromHolding(Defence):
    """What the rules for a card within a suit share."""

    holding: Texts = Field((), description="One or more, such as KQ... or Hxx. H is an honour, x is small.")
    length: str | None = Field(None, description="The suit's length: such as 3, 2-3, 4+, even or odd.")


class CardLead(FromHolding):
    """The card that is led from some holdings."""

    card: Literal[
        "top", "second", "third", "fourth", "fifth", "lowest", "ace", "king", "queen", "jack", "ten", "nine"
    ] = Field(description="By its place in the suit, or by its rank.")


class LeadExample(Part):
    """A hand, and the opening lead that the sheet should make with it."""

    hand: str = Field(description="Spades.hearts.diamonds.clubs, such as AQ32.K54.J8.KT97.")
    auction: str = Field(description="The whole auction, such as '1NT P 3NT all pass'.")
    lead: str = Field(description="The card that the hand should lead, such as S2.")
    dealer: str = Field("N", description="The seat that dealt.")
    vulnerable: str = Field("None", description="None, NS, EW or All.")
    options: dict[str, Value] = Field({}, description="The options under which the lead is made.")


class Leads(Part):
    """Which suit is led, and which card of it."""

    suits: tuple[SuitLead, ...] = Field((), description="In order: the first that a suit fits chooses it.")
    cards: tuple[CardLead, ...] = Field((), description="In order: the first that fits chooses the card.")
    examples: tuple[LeadExample, ...] = Field((), description="Hands, and the leads that they should make.")


class Signal(FromHolding):
    """When a defender's first spare card in a suit is high, or low."""

    at: Texts = Field(description="One or more of partners_lead, declarers_lead, discard and giving_a_ruff.")
    entry: Literal["higher", "lower"] | None = Field(
        None, description="Only if this one of the two other side suits has the better entry."
    )
    play: Literal["high", "low"] = Field(description="The card that is played.")


class Sheet(Part):
    """One YAML file: a system, one of its chapters, or a convention."""

    format: int | None = Field(None, description="The version of the sheet language.")
    name: str = Field("", description="The name under which the sheet is shown.")
    game: Annotated[str, AfterValidator(str.lower)] | None = Field(None, description="The game that is bid.")
    kind: Literal["system", "convention", "fallback"] = Field(
        "system", description="A chapter is a system too. A fallback bids only where nothing else does."
    )
    says: str = Field("", description="A line about the sheet.")
    language: str = Field("en", description="The language of this file's texts.")
    extends: str | None = Field(None, description="The system that this one changes.")
    over: Texts = Field((), description="For a convention: the tags on which it hangs.")
    needs: Texts = Field(
        (), description="For a convention: the tags or conventions that the system must have."
    )
    replaces: Texts = Field((), description="For a convention: those that cannot be played beside it.")
    options: dict[str, Option] = Field({}, description="Switches, numbers and texts that a user can set.")
    include: tuple[Include, ...] = Field((), description="Chapters and conventions.")
    drop: Texts = Field((), description="Conventions, and titles of sections, to leave out.")
    define: dict[str, Choices] = Field({}, description="Names for conditions, numbers and lists.")
    replaceable: Texts = Field(
        (), description="The terms that a sheet above this one replaces by defining them."
    )
    redefine: dict[str, Choices] = Field(
        {}, description="Terms of lower layers to replace, replaceable or not."
    )
    sections: tuple[Section, ...] = Field((), description="The rules, grouped by auction.")
    ignore_doubles: bool = Field(
        False, description="Answer our artificial and forcing bids also when doubled."
    )
    gaps: tuple[Gap, ...] = Field((), description="Where the sheet has no rule on purpose.")
    examples: tuple[Example, ...] = Field((), description="Hands, and the calls that they should make.")
    leads: Leads | None = Field(None, description="Which suit a defender leads, and which card of it.")
    signals: tuple[Signal, ...] = Field((), description="In order: the first that fits gives the signal.")
    translate: dict[str, dict[str, str]] = Field(
        {}, description="For each language, texts and their translations."
    )

    def to_json(self) -> str:
        """The sheet as JSON, which loads like its YAML."""
        return self.model_dump_json(by_alias=True, exclude_unset=True, indent=2)

    def to_yaml(self) -> str:
        """The sheet as YAML. Comments are not kept."""
        return dump(self.model_dump(mode="json", by_alias=True, exclude_unset=True))
