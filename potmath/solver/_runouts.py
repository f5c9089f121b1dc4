"""The cards that a solve deals: one for all that suits make alike, or only a sample."""

from collections import Counter
from collections.abc import Mapping, Sequence

from potmath._kernel.solver import Families, Runout
from potmath.cards import Card
from potmath.solver._game import Later

QUICK_RIVERS = 4


def runouts(board: Sequence[Card], families: Families, streets: int, later: Later) -> Runout:
    """The board, and the cards that follow it on this many `streets`."""
    uses = Counter[Card]()

    def following(cards: Sequence[Card], alike: Families, to_come: int) -> list[Runout]:
        if not to_come:
            return []
        live = [card for card in range(52) if card not in cards]
        weights = dict.fromkeys(live, 1.0)
        if later != "bet" and len(cards) == 4:
            weights = _few_rivers(live, cards[-1], uses)
        elif later == "sketch":
            weights = _a_turn_of_each_rank(live, alike)
        dealt = []
        for card, weight in _merged(weights, alike).items():
            left = _without(alike, card % 4)
            chance = weight / (len(live) - 4)  # the players hold four of them
            dealt.append(Runout(card, chance, left, following([*cards, card], left, to_come - 1)))
        return dealt

    return Runout(-1, 1.0, families, following(board, families, streets))


def stand_in(card: Card, families: Families) -> Card:
    """The card that is dealt in this one's place."""
    return card - card % 4 + families[card % 4]


def _merged(weights: Mapping[Card, float], families: Families) -> dict[Card, float]:
    merged: dict[Card, float] = {}
    for card, weight in weights.items():
        leader = stand_in(card, families)
        merged[leader] = merged.get(leader, 0) + weight
    return merged


def _without(families: Families, dealt: int) -> Families:
    """The families once a card of the suit `dealt` has set that suit apart."""
    labels = [-1 if suit == dealt else family for suit, family in enumerate(families)]
    return tuple(labels.index(label) for label in labels)


def _few_rivers(live: Sequence[Card], turn: Card, uses: Counter[Card]) -> dict[Card, float]:
    """One river from each band of ranks, even across suits, and how many cards each stands for.

    Among those, the cards that earlier turns used least come first, and the rest are scattered.
    """
    size, rivers, suits = len(live) // QUICK_RIVERS, [], Counter[int]()
    for step in range(QUICK_RIVERS):
        band = (turn + step) % QUICK_RIVERS
        choices = live[band * size : (band + 1) * size]
        river = min(choices, key=lambda card: (suits[card % 4], uses[card], card * (turn + 1) % 53))
        rivers.append(river)
        suits[river % 4] += 1
    uses.update(rivers)
    in_suit = Counter(card % 4 for card in live)
    scale = len(live) / sum(in_suit[suit] for suit in suits)
    return {river: scale * in_suit[river % 4] / suits[river % 4] for river in sorted(rivers)}


def _a_turn_of_each_rank(live: Sequence[Card], families: Families) -> dict[Card, float]:
    """Each stands for its rank. Down the ranks, the suit that has fallen furthest behind is next.

    That spreads each suit over high and low cards. The weights then give each suit its true share.
    """
    owed, turns = Counter[int](), dict[Card, float]()
    in_family = Counter(families[card % 4] for card in live)
    for rank in range(12, -1, -1):
        cards = [card for card in live if card // 4 == rank]
        owed.update(families[card % 4] for card in cards)
        turn = max(cards, key=lambda card: owed[families[card % 4]] / in_family[families[card % 4]])
        owed[families[turn % 4]] -= len(cards)
        turns[turn] = len(cards)
    return {
        turn: weight * in_family[family] / (in_family[family] - owed[family])
        for turn, weight in sorted(turns.items())
        for family in [families[turn % 4]]
    }
