"""What a job remembers from one input to the next."""


class State:
    """A slow calculator keeps its results in a subclass, which starts empty.

    Looking at another part of a result then computes nothing again.

    Attributes:
        winds_up: Whether Stop is followed by one more run of the calculator, to finish off.
    """

    winds_up = False

    def stop(self) -> None:
        """Hears that the reader pressed Stop, before the answer so far is asked for."""

    def handed_on(self) -> "State | None":
        """What later pages' calculators may use, once the reader has left this one."""
        return None

    def inherit(self, left: "State") -> None:
        """Is offered what an earlier page handed on. One that has no use for it needs the room."""
        left.lighten()

    def lighten(self) -> None:
        """Frees whatever is too large to keep beside another calculator's work."""

    def export(self) -> str | None:
        """The text of the file that the last result offered, if it offered one."""
        return None
