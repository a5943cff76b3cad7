# Relief from burdens: work that is over, debts cleared, things that go well, and lost things found.

entries:
  # It is over
  - is: [deliverance, success]
    verbs: [finish <task|test>, submit <task>, submit thesis|dissertation|essay|assignment,
            hand in <task>, turn in <task>, get _ done (weak), wrap up <task> (weak),
            finish last|final exam, catch up on|with <task> (weak), clear backlog]
  - is: deliverance
    verbs: [<task|test> be over, <task|test> end (weak), get _ over with, get _ out of the way,
            be done with, be through with, get through (weak), make it through, see the back of,
            put _ behind (weak), clock off|out (weak), knock off work, finish work|shift,
            breathe again, breathe easy|easier|freely, rest easy, sleep easy, fall asleep (faint),
            work|shift|week|term|semester|day be over (weak), term|semester|shift|week end (weak),
            school year end, break up for holiday|summer|christmas, get into|in bed (faint),
            climb|crawl|fall|collapse into bed (weak), get off probation|parole,
            get off work (weak), have day off (faint), lift restriction|lockdown|ban|curfew,
            lockdown|quarantine|isolation|restriction end|ease|lift,
            come out of lockdown|quarantine|isolation, <baby|child|offspring> fall asleep,
            <baby> stop crying, <baby> settle, get _ to sleep (weak), empty one's bladder,
            make it to toilet|bathroom|loo, find toilet|bathroom|loo,
            <writer> hand in one's notice (weak), <baby> sleep through, <baby> nap|sleep (faint),
            <child|offspring> go back to school (weak), get good night's sleep,
            get some sleep|rest (weak), get break (weak), take load off, relent (weak)]
    nouns: [end of term|semester|exam|shift (weak), last exam (weak), respite, reprieve, breather,
            breathing space|room, light at the end of the tunnel, peace of mind, salvation,
            redemption (weak), pardon (weak)]
    words: [over and done with, finally over (strong), over at last (strong), done and dusted,
            after a long|hard|busy|stressful|tiring day|shift|week,
            after a long|hard|tiring journey|drive|wait|flight (weak),
            after days|weeks|months|years of (faint), after hours of (faint), at long last]

  # A weight is lifted
  - is: deliverance
    verbs: [get _ off one's chest, unburden, take _ off one's mind|shoulder|hand,
            put one's mind at rest|ease, set one's mind at rest, break free, get away from (weak),
            get out of <task|test|occasion> (weak), free oneself,
            leave|quit toxic|abusive|stressful|bad job|relationship|marriage,
            get out of toxic|abusive|bad relationship|marriage, get extension, extend deadline,
            <test|task> cancel (weak), cancel|postpone <test>, quit awful job|workplace|environment,
            leave abusive|violent|controlling <partner>, dismiss|withdraw charge|case,
            charge|case|ticket|fine be dismissed|dropped, find _ not guilty, get away with warning,
            escape punishment|fine, take _ weight off, <foe> leave|quit|resign,
            release _ from prison|jail|detention|custody|captivity,
            get|come out of prison|jail|detention, walk free (weak)]
    nouns: [weight|load off one's shoulder|mind|chest, deadline extension, good riddance]
    adjectives: [stress|worry|trouble free (weak), rid of, free of|from (faint), unburdened,
                 exempt (faint)]
    words: [off the hook, in the clear, home and dry, home free, free at last (strong),
            nothing to worry about, did not have to (weak), "did n't have to (weak)",
            no longer have|had to, no longer need|needed to, would not have to (weak),
            "would n't have to (weak)", "do n't have to (faint)", not as bad as, "n't as bad as",
            not so bad (weak), better than i|we feared, worried for nothing,
            worrying over|about|for nothing, no longer have|had to worry (strong),
            not have to worry (strong), "n't have to worry (strong)", one less thing,
            no damage (weak)]
  - is: deliverance
    affects: object
    verbs: [let off <person>, excuse _ from, exempt (weak), spare <person>, bail _ out,
            reassure (weak), let _ off the hook, spare _ from]

  # Debts
  - is: deliverance
    verbs: [pay _ off (strong), repay <burden|request>, pay back <burden|request> (weak),
            clear|settle <burden>, clear|settle|repay loan, write off debt|loan,
            forgive|cancel debt|loan, waive, get out of debt, make last|final payment,
            make ends meet (weak), break even (weak), get back on one's feet, pay last of,
            pay _ in full, pay back <money> (weak), settle up (faint), pay down (weak)]
    nouns: [debt relief|forgiveness, loan forgiveness,
            last|final payment|instalment|installment (weak)]
    adjectives: [debt|mortgage free, solvent (faint)]
    words: [in the black (weak), paid in full (weak), down to zero (weak), mortgage free]

  # It went well
  - is: deliverance
    verbs: [go well, go smoothly, go fine|ok|okay|alright, go to plan, go according to plan,
            go as planned (weak), go better than, thing|everything|decision|result go one's way,
            turn out well|fine|ok|okay|alright|great, turn out all right, work out well|fine,
            work out in the end, end well, fall into place, come good, blow over,
            <request> go through, approve <request>, grant <request>, accept <request>,
            get back on track, return|get back to normal, <request> be successful,
            package|parcel|delivery arrive (weak), find parking (faint),
            <person|vehicle> land safely, <family|friend> land (weak), period come|arrive (weak),
            finalise|finalize divorce (strong), divorce come through (strong),
            get lost|stolen phone|wallet|bag|bike back, reach decision (faint), sort everything out,
            get sorted, get _ sorted, guest|visitor leave (faint), find solution|answer|way (weak),
            help arrive, ambulance|police arrive (faint), get through it, clear customs (weak)]
    nouns: [happy ending, good outcome, silver lining, blessing in disguise, smooth|plain sailing]
    words: [without a hitch, back to normal, back on track, in my|our favour|favor (weak),
            for the best (weak), everything was|is|went ok|okay|fine|alright (strong),
            everything was|is all right (strong), all was|is well|fine,
            without any problem|problems|issue|issues (weak),
            turned out to be nothing|fine|harmless|minor (strong), awake and talking,
            not anything serious, "n't anything serious", all sorted, sorted in the end,
            weight had lifted (strong), finally got (weak),
            finally managed|finished|ended|stopped|arrived (weak), fine after all, finally able,
            nothing major]

  # Let off, or taken well
  - is: deliverance
    verbs: [<person> take it well, take news well, get out of it, get off lightly,
            avoid fine|penalty|surgery|prison|jail|eviction]
    words: [only a warning, just a warning, no further action (strong), took it well,
            okay|ok|fine|cool with it (weak), with only|just a warning (strong),
            off with a warning (strong)]

  # Money, homes and jobs that are safe
  - is: deliverance
    verbs: [<request|money> come through, sale|purchase|deal go through,
            confirm funding|place|booking|job (weak), complete on sale, sale complete,
            keep one's job, get one's job back, have enough money (weak),
            cover rent|bill|cost (weak), find place to live|stay, insurance pay|cover,
            let _ stay (weak), renew one's lease|contract|visa, extend one's lease|contract|visa,
            reverse charge|decision|fee (strong), refund charge|fee, get money together,
            loan|money|payment|wage|salary come in|through,
            get phone|wallet|bag|key|passport|deposit back,
            agree to pay|cover|refund|replace|wait|extend (weak),
            find replacement|cover|babysitter|buyer|tenant (weak), meet payment (weak)]
    words: [job is|was safe (strong), covered by insurance|warranty,
            covered by the|my insurance|warranty]

  # In time, or given more of it
  - is: deliverance
    verbs: [make it in|on time, arrive in time, beat deadline, get to|there on|in time,
            get to work|school on time, pay rent|bill on time (weak),
            move|push|put _ to next week (faint), push back deadline,
            hand in chapter|draft|manuscript|form, make it onto|on <vehicle>,
            deadline get pushed|moved|extended, deadline be pushed|moved|extended,
            push deadline back, give _ more|extra time, give _ extension, grant extension,
            get more|extra time, get to toilet|bathroom|loo, get to airport|station|gate in|on time]
    words: [just in time, in the nick of time, with minutes|seconds|time to spare]

  # Weather and noise that pass
  - is: deliverance
    verbs: [fire stop|die (weak), storm pass, water recede, noise stop, wind drop|ease (weak),
            storm|hurricane|tornado|fire|flood miss]
    words: [missed me|us by (weak)]

  # Things that work again
  - is: deliverance
    verbs: [get power|electricity|internet|water back,
            power|electricity|light|internet|heating come back, <machine> work again,
            pass inspection|mot|audit|check, come back online, backup work,
            <machine> turn|come|switch back on, <machine> come back to life]
    words: [an easy fix, a quick fix (weak)]

  # Lost and found
  - is: deliverance
    verbs: [find wallet|purse|key|phone|passport|glasses, find _ again, find lost,
            get back <belonging>, recover <belonging|money>, <belonging|pet> turn up,
            reappear (weak), remember password, find one's way back|home,
            find one's wallet|purse|key|phone|passport|glasses|ring|bag|card,
            <person|pet> turn up safe|unharmed, hand in <belonging> (weak),
            return one's wallet|purse|phone|bag, retrieve <belonging>, restore file|data,
            find <pet> (weak), find ring|necklace|earring|bracelet (weak), still have job,
            locate <family|child|pet|belonging>, track down <belonging>,
            get last seat|ticket|place|train (weak)]
    words: [finally|eventually found (strong), after being|going missing|lost (strong)]

  # What was long awaited
  - is: deliverance
    sense: awaited
    weight: faint
    words: [at last (weak), eventually]

  # Less bad than was expected
  - is: deliverance
    words: [easier|cheaper|quicker|milder|simpler than i|we expected|thought|feared,
            easier|cheaper|quicker|milder than i|we had expected|thought|feared,
            easier|cheaper|quicker|milder than expected|feared, less painful|serious|expensive than,
            just before the gate|door|doors|deadline (weak), still intact|working (weak)]
    verbs: [cost less than (weak)]

  # A test that is passed is also one that is over.
  - is: deliverance
    sense: over
    weight: strong
    verbs: [<writer> pass <test|prize> (weak), get through <test>, scrape through, scrape pass,
            graduate (weak), get <job> (weak), find job|work|employment (normal)]

  # Matters that are settled, whatever else they are
  - is: deliverance
    sense: settled
    weight: weak
    verbs: [approve benefit|claim|appeal|loan|mortgage|visa (normal),
            win appeal|case|custody (normal), find <home> (normal),
            find new flat|house|apartment|home|job (normal), stop leak|bleeding|pain|noise (normal),
            cover one's shift (normal), shift get covered,
            agree on|to arrangement|settlement|plan|terms, reach settlement, come clean (faint),
            get _ out in the open, talk _ through (faint), sign lease|contract (faint),
            sell one's house|flat|car (faint), get second|first dose (normal), get one's period,
            make one's flight|train|bus, finish cleaning|packing|moving|paperwork,
            get _ fixed|repaired (normal), get _ removed, get _ treated, <illness> be ruled out,
            pass resit|retake (strong), complete|file|submit tax return (strong),
            <person> forgive <writer> (normal), get bill paid, pay off bill]
    words: [only|just a dream|nightmare (normal), only been a dream (normal),
            nothing to be concerned|worried about (strong), no cause for concern|alarm (strong),
            no need to worry|panic (strong), no need for surgery|treatment (normal),
            after a twelve|12|ten|10 hour shift,
            after a long appeal|wait|battle|struggle|search (normal),
            after much|endless searching|waiting|worry (normal)]

  - is: rescue
    verbs: [pull _ out of the water|river|canal|sea|lake|fire|wreck|wreckage|rubble]
