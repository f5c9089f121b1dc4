"""What a page can call: the package's maths, its number formats, and the site's components."""

from fractions import Fraction
from typing import TYPE_CHECKING

from potmath import betting, bluffing, exploit, implied, sizing
from potmath._views import formats
from scripts.macros import article, tables
from scripts.macros.calculators import Calculators, calc

if TYPE_CHECKING:
    from mkdocs_macros.plugin import MacrosPlugin


def define_env(env: "MacrosPlugin") -> None:
    env.variables.update(
        betting=betting, bluffing=bluffing, exploit=exploit, implied=implied, sizing=sizing
    )
    env.filters.update(
        pct=formats.percent,
        short_pct=formats.short_percent,
        num=formats.number,
        signed=formats.signed,
        unsigned=formats.unsigned,
        ratio=formats.ratio,
    )
    calculators = Calculators(lambda: env.page)
    env.macros.update(
        F=Fraction,
        calc=calc,
        calculator=calculators.embedded,
        calculator_page=calculators.own_page,
        calculator_link=calculators.link,
        check=article.check,
        claim=article.claim,
        reading_time=lambda: article.reading_time(env.page.markdown),
        table=tables.render,
    )
