### Peg solitaire: the narrow column beside the board, with the solver's advice and the tools of Analysis.

stop-best = Stop
stop-best-name = Stop your best game
see-best = See it
see-best-name = See your best game
see-best-tip = Watch that game on this board. Your own stays as it is
give-up = Give up
give-up-tip = Lets the computer show you this puzzle. The day then stays unsolved
# The composer is the author of the problem.
solution = The composer's solution
solution-tip = Watch the composer's solution, with its comments
best-result = Your best: { $record }
thinking = Thinking
thinking-note = This may take up to two minutes.
solving = Solving
seeking-par = Looking for a line at par…
play-advised = Play it
# This and the next two follow line-length, and speak of lines of play.
line-is-shortest = None from here is shorter.
seeking-shorter = Looking for a shorter one…
line-is-shortest-found = It is the shortest found.
think-longer-failed = Longer thought found no answer.
think-longer = Think longer
think-longer-tip = Look for a win, or a proof that there is none, on all cores
reviewing = Reviewing
show-waste = Show it
hinted-move = Hint: { $chain }
next-move = Next: { $chain }
line-length = { $chains ->
    [one] This line ends in { $chains } chain.
   *[other] This line ends in { $chains } chains.
}
# This follows total-waste, and names the first of the marked moves.
first-waste = The first is move { $number }.
total-waste = { $chains ->
    [one] The moves marked + in the list cost { $chains } chain in all.
   *[other] The moves marked + in the list cost { $chains } chains in all.
}
analysis-tip = The coach, the shortest line, a review of your moves, and typed moves
# Status, Coach and Aim for goal are three checkboxes in one narrow row.
status = Status
puzzle-status-tip = Say whether this puzzle can still be won. It counts as help
table-status-tip = Say whether each board can still be won
coach = Coach
coach-tip = Mark each jump of this board as winning or losing. It counts as help
aim = Aim for goal
aim-tip = Count only one peg in the hole on the pale tile as a win
aim-with-pattern-tip = Only the pattern wins this game
aim-without-goal-tip = This board has no goal hole
moves-field = Moves to play
moves-hint = Type moves, such as D2-D4
