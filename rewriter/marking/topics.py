"""Which one feature a case tests, and which features explain a student's lost marks."""

from collections.abc import Mapping, Sequence
from functools import cache

from rewriter.generating.features import FEATURES

MIXED = "mixed"
TOPICS = (*FEATURES, MIXED)


@cache
def foundations(feature: str) -> frozenset[str]:
    """All the features that a case for this one cannot do without."""
    needs = FEATURES[feature].needs
    return frozenset(needs).union(*map(foundations, needs))


def topic_of(features: Sequence[str]) -> str:
    """The feature that accounts for all of a case's others, or else MIXED."""
    accounting = (name for name in features if foundations(name) >= set(features) - {name})
    return next(accounting, MIXED)


def weak_features(percentages: Mapping[str, int]) -> list[str]:
    """Those that lost marks, less any that rests on one that did no better. The worst is first."""
    weak = {name: share for name, share in percentages.items() if share < 100 and name != MIXED}
    causes = [
        name
        for name, share in weak.items()
        if all(weak.get(other, 100) > share for other in foundations(name))
    ]
    return sorted(causes, key=weak.__getitem__)


def summary_of(topic: str) -> str:
    return "several features at once" if topic == MIXED else FEATURES[topic].summary
