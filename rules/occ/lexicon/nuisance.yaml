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
            muck _ about|around, <person> cancel on <writer>, <person> cancel last minute,
            <person> bail on <writer>, <person> flake on <writer>, <person> ghost <writer>,
            <person> ditch <writer>, turn|show up _ hour|minute after, make _ late <writer>,
            make _ miss, treat _ as child|servant|maid|idiot|slave, decide _ for <writer>,
            make decision for|without, speak for <writer>, run one's life, lay down the law,
            order <writer> (weak), palm _ off, expect <writer> (faint), prevent <writer> (weak),
            make _ wait <writer>, leave _ to finish|do|clean|pay|cope|manage <writer>]
    words: [without discussing, without so much as, without a word (weak),
            without even asking|telling|looking|saying|trying|checking, behind our backs,
            as if|though nothing had happened, as if|though nothing happened,
            as if|though it never happened, like nothing happened, every single time|day (weak),
            time after time, despite being told|asked, no right to, none of his|her|their business,
            thinks he|she knows, who does he|she think]

  # Children and animals at their worst
  - is: wrong
    weight: weak
    verbs: [draw|scribble on wall|sofa|furniture|carpet, throw food|toy,
            refuse to eat|sleep|go|get|do|tidy|wear, play up, <child|offspring> scream,
            <child|offspring> whine, <pet> scratch, <pet> destroy, <pet> dig up,
            <pet> knock over|off, <pet> steal, <pet> pull]

  # Noise at the wrong time
  - is: wrong
    weight: weak
    verbs: [party until|till, have party until|till, chat during|through, snore loudly, rev engine,
            set off firework]
    nouns: [car alarm, leaf blower]

  # Small frustrations
  - is: obstacle
    verbs: [stub one's toe, bang|bump one's head|knee|elbow|shin (weak),
            step|stand|tread on lego|plug, snag <clothing>, catch one's sleeve|pocket|belt,
            get stuck (weak), get stuck behind, get drenched (weak), miss the turn (weak),
            miss the turning (weak), miss the exit (weak), miss one's turn (weak),
            start again (weak), do _ all over again, lose one's work|progress|save,
            delete one's work|file|save|game|photo|essay,
            wipe one's setting|data|file|phone|progress, tangle (weak),
            spill _ everywhere|over (weak), drop _ on the floor (weak), burn dinner|toast (weak),
            find nowhere to park, wait in vain, take hour to (faint), take a long time (weak),
            take too long, take so long, take longer (weak), search everywhere (weak),
            look everywhere (weak), go back _ times,
            keep blinking|beeping|buffering|stalling|jamming, lose hour|day of work,
            send _ back and forth, <vehicle> drive past|off without, shut the door on <writer>,
            pull away without]
    nouns: [wasted journey|trip|day|afternoon|morning, wild goose chase,
            slow walker|driver|internet|connection, middle lane hogger]
    words: [no matter how many times,
            kept getting|going|coming|falling|stopping|breaking|cutting (weak),
            keeps getting|going|coming|falling|stopping|breaking|cutting (weak),
            too many people (weak)]

  # What is done to one, whoever the grammar names
  - is: wrong
    affects: victim
    words: [without asking me|us|first, without asking my|our opinion|permission,
            told|asked him|her|them not to, asked|told him|her|them to stop,
            trying to sleep|study|concentrate (weak),
            when i was not|n't around|there|looking (weak)]
