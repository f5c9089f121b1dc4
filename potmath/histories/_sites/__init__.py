"""A module for each format. Each turns a hand's text into events, and leaves the sums alone."""

from potmath.histories._sites import (
    betclic,
    coinpoker,
    eights,
    ggpoker,
    ignition,
    ipoker,
    ohh,
    partypoker,
    phh,
    pokernow,
    pokerstars,
    unibet,
    winamax,
    wpn,
    wpn_classic,
)

SITES = (
    pokerstars.SITE,
    ggpoker.SITE,
    winamax.SITE,
    eights.SITE,
    partypoker.SITE,
    wpn.SITE,
    wpn_classic.SITE,
    ignition.SITE,
    ipoker.SITE,
    coinpoker.SITE,
    unibet.SITE,
    betclic.SITE,
    pokernow.SITE,
    phh.SITE,
    ohh.SITE,
)
