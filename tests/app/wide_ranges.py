"""Two wide ranges with no weights, made up to look like common ones."""

BUTTON = "22+, A2s+, K6s+, Q8s+, J8s+, T7s+, 97s+, 86s+, 75s+, 65s, 54s, A7o+, A5o, KTo+, QTo+, JTo"
BIG_BLIND = (
    "22-TT, A2s-AJs, K2s-KJs, Q4s+, J6s+, T6s+, 96s+, 85s+, 74s+, 64s+, 53s+, 43s, "
    "A4o-AJo, K9o+, Q9o+, J9o+, T8o+, 98o, 87o"
)
