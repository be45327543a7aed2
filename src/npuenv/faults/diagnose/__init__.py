"""From a failed job's logs to the rank that failed first, and why.

`sources` finds the files, `reading` turns them into traces, `ranks` joins the traces of each rank,
`rules` picks the suspects and `causes` explains them. `diagnosis` runs those steps.
"""
