"""How a review is made."""

from typing import NamedTuple, get_args

from potmath.errors import InputError
from potmath.review._cache import StreetCache
from potmath.review._pools import Habits, Pool, habits_of
from potmath.review._result import Narrow
from potmath.solver import Later


class Settings(NamedTuple):
    narrow: Narrow
    later: Later
    pool: Pool
    cache: StreetCache

    @property
    def habits(self) -> Habits:
        return habits_of(self.pool)

    def checked(self) -> "Settings":
        for field, kind in (("narrow", Narrow), ("later", Later), ("pool", Pool)):
            if getattr(self, field) not in get_args(kind):
                raise InputError(f"Choose from: {', '.join(get_args(kind))}.", field)
        return self
