"""Deciding what a turn does, and putting it into words. Nothing here reads or writes a store.

Meaning   `interpreting` and `starting` turn a message's reading into commands, given the `scene`: which case the
          turn is about, and what the thread last asked.
Deciding  `policy.decide` is the way in. It takes a `draft` through small patterns: `applications` (start, pause,
          withdraw), `values`, `decisions` (yes and no) and `staff`. `remarks` and `closing` then choose what to say,
          with the form's next question from `questions`.
Words     The policy's `parts` become text in `wording`, in the customer's `voice`.
"""
