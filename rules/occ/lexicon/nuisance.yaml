# Everyday nuisances: being held up, put upon and let down by people and things.

entries:
  # Put upon
  - is: wrong
    verbs: [leave _ to <writer> (weak),
            leave all the work|housework|cleaning|chores|cooking|childcare,
            make _ work <writer> (weak), make _ work on|late|overtime|through,
            make _ stay late|behind, make _ come in,
            expect _ to do|work|pay|clean|cook|drop|go|cover, dump _ on <writer>, land _ with,
            drop _ in it, pile _ on <writer>, volunteer <writer>, call _ in on,
            change the plan|plans (weak), change one's mind again, keep changing, mess with (weak),
            muck _ about|around, string <writer>, <person> cancel on <writer>,
            <person> cancel last minute, <person> bail on <writer>, <person> flake on <writer>,
            <person> ghost <writer>, <person> ditch <writer>, turn|show up _ hour|minute after,
            never show|turn up, make _ late <writer>, make _ miss,
            treat _ as child|servant|maid|idiot|slave, decide _ for <writer>,
            make decision for|without, speak for <writer>, run one's life, lay down the law,
            hand _ off (faint), insist that (faint), order <writer> (weak), palm _ off]
    words: [without asking me|us|first, without asking my|our opinion|permission,
            without discussing, without so much as, without a word (weak),
            without even asking|telling|looking|saying|trying|checking, behind our backs,
            on my day off (weak), as if|though nothing had happened, as if|though nothing happened,
            as if|though it never happened, like nothing happened, as if i was|were (weak),
            as though i was|were (weak), did not|n't even (weak), does not|n't even (weak),
            not even bother, can not|n't even (faint), every single time|day (weak),
            time after time, even though i had (weak), although i had told|asked,
            after i had told|asked (weak), despite being told|asked, despite my (faint),
            i had asked him|her|them (weak), told him|her|them not to, asked him|her|them not to,
            asked him|her|them to stop, told him|her|them to stop, would not|n't stop (weak),
            will not|n't stop (weak), would not|n't let me, will not|n't let me, did not|n't let me,
            does not|n't let me, never lets me, no right to, none of his|her|their business,
            thinks he|she knows, who does he|she think]

  # Children and animals at their worst
  - is: wrong
    weight: weak
    verbs: [draw|scribble on wall|sofa|furniture|carpet, scribble, throw food|toy,
            refuse to eat|sleep|go|get|do|tidy|wear, play up, <child|offspring> scream,
            <child|offspring> whine, <child|offspring> fight, <pet> scratch, <pet> destroy,
            <pet> dig up, <pet> knock over|off, <pet> steal, <pet> pull]
    words: [would not|n't do as, will not|n't do as, would not|n't sleep|settle|eat|behave,
            will not|n't sleep|settle|eat|behave]

  # Noise at the wrong time
  - is: wrong
    weight: weak
    verbs: [party until|till, have party until|till, chat during|through, snore loudly, rev engine,
            set off firework, mow at, hoover at]
    nouns: [car alarm, drilling, leaf blower, building work,
            upstairs|downstairs neighbour|neighbor (faint)]
    words: [while i was|am trying to (normal), when i was|am trying to (normal),
            while i was|am sleeping|studying|talking|speaking (faint),
            until two|three|four|five in the morning, trying to sleep|study|concentrate]

  # Small frustrations
  - is: obstacle
    verbs: [stub one's toe, bang|bump one's head|knee|elbow|shin (weak),
            step|stand|tread on lego|plug, snag <clothing>, catch one's sleeve|pocket|belt,
            get stuck (weak), get stuck behind, get drenched (weak), miss the turn (weak),
            miss the turning (weak), miss the exit (weak), miss one's turn (weak),
            start again (weak), do _ again (faint), do _ all over again,
            lose one's work|progress|save, delete one's work|file|save|game|photo|essay,
            wipe one's setting|data|file|phone|progress, tangle (weak), jam (faint),
            spill _ everywhere|over (weak), drop _ on the floor (weak), burn dinner|toast (weak),
            find nowhere to park, go all the way (faint), wait in vain]
    nouns: [wasted journey|trip|day|afternoon|morning, wild goose chase,
            slow walker|driver|internet|connection, middle lane hogger]
    words: [no matter how many times,
            kept getting|going|coming|falling|stopping|breaking|cutting (weak),
            keeps getting|going|coming|falling|stopping|breaking|cutting (weak),
            would not|n't open|start|budge|close|load|move (weak), yet another (weak)]
