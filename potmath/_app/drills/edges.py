"""The hands that a drill deals heads-up: those nearest to the edge of each Nash range.

They are listed because a set's link must always deal the same questions, and a solve's last digit
would reorder them. The answers still come from the solve.
"""

# By depth, and then for the push and the call: hands inside the range, and hands outside it.
EDGES = {
    5: (
        (
            """T3s 64s J5o 87o 97o 95s T4s 85s T5s J6o 54s T7o 75s
            J2s 65s 96s Q2o J3s 98o 86s T6s 76s Q3o J4s J7o""",
            """85o 82s 42s T4o 95o 62s 64o 32s T3o 72s 74o 53o T2o
            84o 94o 43o 63o 93o 73o 92o 52o 83o 82o 42o 62o""",
        ),
        (
            """76s T7o J6o 86s J2s 96s Q2o J3s 98o T6s Q3o J4s 87s
            T8o 97s J7o Q4o J5s Q5o T7s J6s Q2s 98s T9o J8o""",
            """T6o T2s J3o 64s 94s 96o 84s 74s 93s 86o J2o 53s 76o
            92s T5o 43s 63s T4o 95o 65o 73s 83s 85o 75o 52s""",
        ),
    ),
    6: (
        (
            """T4s T7o 87o 64s 95s T5s Q2o J2s 85s Q3o J3s 54s J7o
            75s 98o J4s Q4o 96s T6s 65s T8o 86s J5s Q5o 76s""",
            """42s 82s 85o 62s J2o T5o 95o 64o 32s T4o 72s 53o 74o
            T3o 84o 43o T2o 63o 94o 93o 73o 52o 92o 83o 42o""",
        ),
        (
            """J7o 87s T8o J5s 97s Q5o J6s T7s Q2s Q6o J8o Q3s T9o
            98s Q4s J7s K2o Q7o T8s K3o Q5s J9o K4o J8s Q6s""",
            """76s Q2o J2s T7o T5s J6o T4s 95s 65s 97o J5o 85s 75s
            T3s 87o 54s T6o T2s J4o 64s 94s 96o 84s J3o 74s""",
        ),
    ),
    7: (
        (
            """T5s 87o Q4o J3s 95s 64s 85s Q5o J4s T8o 98o T6s 54s
            J5s 75s J6s 96s Q6o J8o 65s 86s Q2s Q7o 76s T7s""",
            """83s 42s J4o 85o 82s 62s 64o 32s 95o J3o 72s T5o 74o
            53o T4o J2o 84o 43o T3o 63o 94o T2o 93o 73o 52o""",
        ),
        (
            """Q2s T7s Q6o J8o Q3s T9o 98s Q4s Q7o J7s K2o T8s Q5s
            K3o J9o K4o Q6s J8s Q8o K5o T9s Q7s K2s JTo 22""",
            """T6s J4s J7o Q4o 98o 96s J3s 86s Q3o 76s J2s T7o T5s
            Q2o T4s 95s 65s J6o 97o 85s 75s T3s J5o 87o 54s""",
        ),
    ),
    8: (
        (
            """Q6o 64s J4s 85s T8o 98o Q7o J8o J5s Q2s T6s 54s 75s
            J6s 96s Q3s 65s 86s Q4s T7s T9o J7s 76s 97s K2o""",
            """75o J6o 54o T6o Q2o J5o 92s 83s 42s 85o 62s 82s J4o
            64o 32s 95o 72s J3o T5o 53o 74o T4o J2o 84o 43o""",
        ),
        (
            """J7s K3o Q5s T8s K4o J9o Q6s Q8o J8s K5o Q7s T9s K2s
            K6o K3s JTo 22 Q9o J9s K4s Q8s K7o K5s 33 K8o""",
            """J8o T7s Q2s Q6o J6s 97s J5s T8o 87s Q5o J4s T6s J7o
            98o Q4o J3s 96s 86s 76s J2s Q3o T7o T5s Q2o 65s""",
        ),
    ),
    10: (
        (
            """J8o 87o Q2s J5s T8o 64s K2o 85s J6s Q3s 98o Q8o T6s
            K3o 54s 75s Q4s 96s J9o Q5s K4o T9o 65s J7s 86s""",
            """52s 75o 54o Q4o T6o 92s 83s 42s Q3o 62s 82s J6o 85o
            64o J5o 32s Q2o 72s 95o J4o 74o 53o T5o T4o J3o""",
        ),
        (
            """Q7s J8s K2s K6o K3s T9s Q9o JTo K4s 22 J9s Q8s K7o
            K5s K6s K8o QTo 33 A2o Q9s JTs A3o QJo K7s A4o""",
            """K4o Q5s J7s 98s T9o K3o Q4s T7s K2o Q3s J8o Q7o J6s
            97s Q2s J5s Q6o 87s T6s T8o J4s Q5o 96s 98o J7o""",
        ),
    ),
    12: (
        (
            """98o 85s Q4s T6s K5o J9o 75s 54s 96s Q5s J7s T9o K6o
            Q9o 65s Q7s Q6s T7s 86s K2s K7o 97s 76s J8s K3s""",
            """J2s 94s J7o Q5o 96o 93s 73s T2s 52s 75o 54o T6o Q4o
            92s 83s 42s 62s 85o 82s J6o 64o Q3o J5o 32s 95o""",
        ),
        (
            """K4s JTo K7o Q8s J9s K5s 22 K8o K6s QTo Q9s A2o JTs
            33 K7s QJo A3o A4o K9o K8s QTs A5o 44 A6o A2s""",
            """K3s K6o K2s J8s Q7s K5o Q6s J9o T8s Q8o Q5s K4o J7s
            98s T9o Q4s K3o T7s Q3s K2o 97s J8o Q2s J6s Q7o""",
        ),
    ),
}
