"""Play a machine on a screen, train it, and see what it has learnt.

setup    what an address says: which boxes, and for one or two machines the rules and the opponent
visitor  the person at the screen
memory   everything about one machine as text, which the visitor's own browser keeps

No real set of boxes is ever touched. Everything here but `printing` runs before the static site
has fetched NumPy or the libraries for PDFs and fonts, and so must not import them.
"""
