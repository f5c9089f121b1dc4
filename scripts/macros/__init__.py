"""What a page can call: the package's maths, its number formats, and the site's components."""

from fractions import Fraction
from functools import partial

from potmath import (
    betting,
    bluffing,
    draws,
    evaluator,
    exploit,
    hands,
    implied,
    ranges,
    sizing,
    tournament,
    value_betting,
    variance,
)
from potmath._app.drills import mistakes
from potmath._app.views import formats
from scripts.macros import (
    api,
    article,
    contents,
    course,
    flops,
    glossary,
    holdem,
    practice,
    preflop,
    push_fold,
    solving,
    tables,
    typical,
)
from scripts.macros.calculators import Calculators, calc, example
from scripts.macros.generator import MacrosPlugin, Site

_FILTERS = {
    "cards": holdem.cards,
    "pct": formats.percent,
    "short_pct": formats.short_percent,
    "num": formats.number,
    "fixed": formats.fixed,
    "signed": formats.signed,
    "signed_fixed": formats.signed_fixed,
    "unsigned": formats.unsigned,
    "ratio": formats.ratio,
}
_LIBRARY = (
    betting,
    bluffing,
    draws,
    evaluator,
    exploit,
    hands,
    implied,
    ranges,
    sizing,
    tournament,
    value_betting,
    variance,
)


def define_env(env: MacrosPlugin) -> None:
    site = Site(env)
    calculators = Calculators(site)
    env.variables.update({module.__name__.removeprefix("potmath."): module for module in _LIBRARY})
    env.variables["mistakes"] = mistakes
    env.variables["low_stakes"] = preflop.LOW_STAKES
    env.variables["single_raised"] = solving.SINGLE_RAISED
    env.variables["ready_spots"] = solving.SPOTS
    env.filters.update(_FILTERS)
    env.macros.update(
        {
            "F": Fraction,
            "arriving": solving.arriving,
            "calc": calc,
            "calculator": calculators.embedded,
            "calculator_fields": api.calculator_fields,
            "calculator_page": calculators.own_page,
            "calculator_link": calculators.link,
            "check": practice.check,
            "contents": partial(contents.contents, site),
            "drill": partial(practice.drill, site),
            "claim": article.claim,
            "combos": holdem.combos,
            "equity": holdem.equity,
            "example": example,
            "gallery": partial(contents.gallery, site),
            "glossary": glossary.glossary,
            "paths": partial(course.paths, site),
            "made_share": flops.made_share,
            "practise": partial(practice.practise, site),
            "preflop_grid": preflop.preflop_grid,
            "push_fold_chart": push_fold.push_fold_chart,
            "push_fold_range": push_fold.push_fold_range,
            "range_grid": typical.range_grid,
            "range_table": partial(typical.range_table, site),
            "reading_time": lambda: article.reading_time(site.markdown),
            "set_maker": practice.set_maker,
            "share": typical.share,
            "solved": solving.solved,
            "solved_preflop": preflop.solved_preflop,
            "strategy_grid": flops.strategy_grid,
            "table": tables.render,
            "whole_course": partial(course.whole_course, site),
        }
    )


def on_post_page_macros(env: MacrosPlugin) -> None:
    env.markdown += course.lesson_end(Site(env))
