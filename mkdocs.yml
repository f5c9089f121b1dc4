# Build with `make site`, which also generates docs/assets/generated/ and the service worker.
site_name: potmath
site_description: Poker maths, explained and calculated in the page. Works offline.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
copyright: >-
  MIT licence. Everything is calculated on your device.

strict: true
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

# The scripts and styles reach the site as bundles, and the screenshot is the README's.
exclude_docs: |
  /assets/screenshot.png
  /assets/css/
  /assets/js/

# `font`, `repo_url` and mermaid stay off: each makes the page call another host.
theme:
  name: material
  custom_dir: scripts/site/theme
  favicon: assets/icons/icon.svg
  font: false
  icon:
    logo: material/cards-spade
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.instant
    - navigation.sections
    - navigation.tabs
    - search.highlight
  palette:
    - media: "(prefers-color-scheme)"
      primary: custom
      accent: custom
      toggle:
        icon: material/brightness-auto
        name: Switch to light mode
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle:
        icon: material/brightness-7
        name: Switch to dark mode
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle:
        icon: material/brightness-4
        name: Follow the system's colours

extra_css:
  - assets/generated/katex/katex.css
  - assets/generated/main.css
extra_javascript:
  - assets/generated/main.js

markdown_extensions:
  - abbr
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc:
      permalink: true
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.snippets:
      check_paths: true
  - pymdownx.superfences
  - scripts.macros.doctests
  - scripts.macros.glossary
  - scripts.site.cards
  - scripts.site.formulas

hooks:
  - scripts/site/api_styles.py
  - scripts/site/search.py

plugins:
  - search:
      # Where a word ends, for marking it on the page that a result opens.
      separator: '[\s\-,:;!?=()\[\]"“”/]+|\.(?!\d)'
  - offline:
      enabled: !ENV [DESKTOP_COPY, false]
  - macros:
      module_name: scripts/macros
      on_undefined: strict
      on_error_fail: true
  - mkdocstrings:
      handlers:
        python:
          options:
            docstring_section_style: list
            filters: public
            members_order: source
            separate_signature: true
            show_root_heading: true
            show_signature_annotations: true
            show_source: false

nav:
  - Home: index.md
  - Find my leaks: calculators/leaks.md
  - Review a hand: calculators/history.md
  - Solve:
      - Solver: calculators/solve.md
      - Preflop solver: calculators/solve-preflop.md
  - Play: calculators/train.md
  - Course:
      - course/index.md
      - Odds and cards:
          - course/pot-odds.md
          - course/equity.md
          - course/outs.md
          - course/combos-and-blockers.md
      - Calling:
          - course/expected-value.md
          - course/implied-odds.md
          - course/break-even-numbers.md
          - course/minimum-defence.md
      - Betting:
          - course/value-betting.md
          - course/bluff-ratios.md
          - course/semi-bluffs.md
      - Before the flop:
          - course/position.md
          - course/defending-the-blinds.md
          - course/steals-and-3-bets.md
          - course/facing-3-bets.md
          - course/multiway-pots.md
      - Equilibrium and exploits:
          - course/equilibrium.md
          - course/solver-defence.md
          - course/exploiting.md
          - course/low-stakes.md
      - Choosing hands:
          - course/hand-reading.md
          - course/choosing-calls.md
          - course/narrowing-a-range.md
          - course/choosing-bluffs.md
      - Planning a hand:
          - course/c-bets.md
          - course/check-raising.md
          - course/barrels-and-probes.md
          - course/bluffs-by-street.md
          - course/geometric-sizing.md
      - Tournaments:
          - course/push-or-fold.md
          - course/short-stacks.md
          - course/icm.md
          - course/bubble.md
          - course/bounties.md
      - Results and study:
          - course/am-i-a-winner.md
          - course/finding-your-leaks.md
          - course/rake-and-rakeback.md
          - course/bankroll.md
  - Drill: drill.md
  - Calculators:
      - calculators/index.md
      - Should I call?:
          - Pot odds and MDF: calculators/bet.md
          - Preflop odds: calculators/preflop.md
          - Outs and draw odds: calculators/draws.md
          - Implied odds: calculators/implied.md
          - Call picker: calculators/defend.md
      - Who is ahead?:
          - Equity: calculators/equity.md
          - Range explorer: calculators/range.md
          - Hand review, with your own ranges: calculators/review.md
          - Side pots: calculators/pots.md
      - Should I bet, and how much?:
          - Value bet: calculators/value-bet.md
          - Semi-bluff: calculators/semi-bluff.md
          - Geometric sizing: calculators/geometric.md
          - Exploit a read: calculators/exploit.md
      - How often should I bluff?:
          - Bluffs for a value range: calculators/bluffs.md
          - Bluffs street by street: calculators/streets.md
          - Bluff picker: calculators/bluff-picker.md
      - What are my chips worth?:
          - Push or fold: calculators/push-fold.md
          - Bubble calls: calculators/bubble.md
          - ICM and deals: calculators/icm.md
      - Is it luck, and can I afford it?:
          - Variance and bankroll: calculators/variance.md
          - Tournament variance: calculators/tournament-variance.md
  - Reference:
      - reference/index.md
      - Look it up:
          - reference/cheat-sheet.md
          - reference/formulas.md
          - reference/glossary.md
          - reference/notation.md
      - What does a bet need?:
          - reference/break-even.md
          - reference/raises.md
          - reference/multiway.md
          - reference/bluff-frequencies.md
          - reference/semi-bluff-grid.md
      - Which hands do I play?:
          - reference/preflop-ranges.md
          - reference/push-fold.md
          - reference/starting-hands.md
          - reference/matchups.md
      - How often will I hit?:
          - reference/outs.md
          - reference/flop-odds.md
          - reference/hand-frequencies.md
      - What bankroll do I need?:
          - reference/bankrolls.md
  - Saved: saved.md
  - Manual:
      - manual/offline.md
      - Python API:
          - api/index.md
          - api/bets.md
          - api/holdem.md
          - api/play.md
          - api/decisions.md
          - api/solver.md
          - api/histories.md
          - api/review.md
          - api/leaks.md
          - api/tournament.md
          - api/variance.md
      - manual/architecture.md
      - manual/browser.md
      - manual/equity.md
      - manual/solver.md
      - manual/preflop.md
      - manual/judge.md
      - manual/histories.md
      - manual/tournaments.md
      - manual/variance.md
      - manual/speed.md
      - manual/writing.md
      - manual/calculators.md
      - manual/testing.md
      - manual/deploying.md
      - manual/notices.md
