# Relief from burdens: work that is over, debts cleared, things that go well, and lost things found.

entries:
  # It is over
  - is: [deliverance, success]
    verbs: [finish <task|test>, submit <task>, submit thesis|dissertation|essay|assignment,
            hand in <task>, turn in <task>, get _ done (weak), wrap up <task> (weak),
            finish last|final exam, catch up on|with <task> (weak), clear backlog]
  - is: deliverance
    verbs: [finish (faint), <task|test> be over, <task|test> end (weak), get _ over with,
            get _ out of the way, be done with, be through with, get through (weak),
            make it through, see the back of, put _ behind (weak), clock off|out (weak),
            knock off work, finish work|shift, breathe again, breathe easy|easier|freely, rest easy,
            sleep easy, fall asleep (faint)]
    nouns: [end of term|semester|exam|shift (weak), last exam (weak), respite, reprieve, breather,
            breathing space|room, light at the end of the tunnel, peace of mind]
    words: [over and done with, all over (faint), finally over (strong), over at last (strong),
            out of the way (faint), done and dusted]

  # A weight is lifted
  - is: deliverance
    verbs: [get _ off one's chest, unburden, take _ off one's mind|shoulder|hand,
            put one's mind at rest|ease, set one's mind at rest, break free, get away from (weak),
            get out of <task|test|occasion> (weak), free oneself,
            leave|quit toxic|abusive|stressful|bad job|relationship|marriage,
            get out of toxic|abusive|bad relationship|marriage, get extension, extend deadline,
            <test|task> cancel (weak), cancel|postpone <test>]
    nouns: [weight|load off one's shoulder|mind|chest, deadline extension, good riddance]
    adjectives: [stress|worry|trouble free (weak), rid of, free of|from (faint), unburdened,
                 exempt (faint)]
    words: [off the hook, in the clear, home and dry, home free, free at last (strong),
            nothing to worry about, did not have to (weak), "did n't have to (weak)",
            no longer have|had to, no longer need|needed to, would not have to (weak),
            "would n't have to (weak)", "do n't have to (faint)"]
  - is: deliverance
    affects: object
    verbs: [let off <person>, excuse _ from, exempt (weak), spare <person>, bail _ out,
            reassure (weak), let _ off the hook]

  # Debts
  - is: deliverance
    verbs: [pay _ off (strong), repay <burden|request>, pay back <burden|request> (weak),
            clear|settle <burden>, clear|settle|repay loan, write off debt|loan,
            forgive|cancel debt|loan, waive, get out of debt, make last|final payment,
            make ends meet (weak), break even (weak), get back on one's feet]
    nouns: [debt relief|forgiveness, loan forgiveness,
            last|final payment|instalment|installment (weak)]
    adjectives: [debt|mortgage free, solvent (faint)]
    words: [in the black (weak), paid in full (weak)]

  # It went well
  - is: deliverance
    verbs: [go well, go smoothly, go fine|ok|okay|alright, go to plan, go according to plan,
            go as planned (weak), go better than, go one's way,
            turn out well|fine|ok|okay|alright|great, turn out all right, work out well|fine,
            work out in the end, end well, fall into place, come good, blow over,
            <request> go through, <request|money> come through, sale|purchase|deal go through,
            approve <request>, grant <request>, accept <request>, get back on track,
            return|get back to normal, make it in|on time, arrive in time,
            catch train|bus|ferry|flight (faint), beat deadline]
    nouns: [happy ending, good outcome, silver lining, blessing in disguise, smooth|plain sailing]
    words: [without a hitch, just in time, in the nick of time, with minutes|seconds|time to spare,
            back to normal, back on track, in my|our favour|favor (weak), for the best (weak)]

  # Lost and found
  - is: deliverance
    verbs: [find <keepsake|pet> (weak), find wallet|purse|key|phone|passport|glasses, find _ again,
            find lost|missing, get back <belonging>, recover <belonging|money>,
            <belonging|pet> turn up, reappear (weak), remember password, find one's way back|home]
