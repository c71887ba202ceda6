### The words that many screens share.

cancel = Cancel
close = Close
thinking = Thinking…
