"""The private parts that the hold'em modules share."""
