# What people owe each other and what they do every day: worth telling only when it is not done.

entries:
  # Answering and keeping in touch
  - is: duty
    verbs: [reply, respond, answer, get back to, call|ring|phone|text|write back, call <person>,
            phone, ring <person>, text, email, message, write to, contact,
            return call|message|email, pick up the phone, follow up, acknowledge, inform, notify,
            let _ know, tell <person>, warn <person>, consult, ask <person>, explain, mention,
            update <person>, speak|talk to, say hello|thanks]
    nouns: [reply, response, explanation, acknowledgement, acknowledgment]

  # Heeding
  - is: duty
    weight: normal
    verbs: [listen, listen to, pay attention, heed, obey, take _ seriously, care, believe <person>,
            trust <person>, cooperate, co operate, comply, behave,
            follow advice|instruction|order|rule, take advice, abide by, stick to,
            keep promise|word|secret|appointment, fulfil, fulfill, honour, honor, keep <obligation>,
            meet <obligation>, respect <obligation>, do one's share|part|job|duty,
            pull one's weight, lift a finger, take responsibility, give a damn|toss|shit]
    nouns: [manners, regard (faint)]

  # Being there
  - is: duty
    verbs: [turn up, attend, visit, go to see, spend time, make time, accompany, wait for <person>,
            pick up <person>, stay with <person>, remember, be on time,
            go to funeral|class|school|work|lecture|church|gym|meeting|wedding, go and see,
            check in on, look in on, have time for, find time, find the time, stop for <person>,
            hold the lift|elevator, <person> appear, be to church|mass|gym|class|lecture,
            go to mass|mosque|synagogue|temple, pray (faint), prepare for <test|task> (faint)]

  # Paying and giving back
  - is: duty
    weight: normal
    verbs: [pay, pay _ back, repay, reimburse, refund, compensate, return <belonging|money>,
            contribute, tip (weak), credit <person>]

  # Work and chores
  - is: duty
    verbs: [study, revise, practise, practice, do <task>, hand _ in, submit, clean, clean up, tidy,
            tidy up, wash up, do the dishes, feed, walk <pet>, water, lock, supervise, exercise,
            recycle, signal, indicate, give way, queue, wear mask|seatbelt|helmet, make effort,
            try hard, act, deal with, attend to, serve <person>, step in, speak up,
            wear face mask|covering, social distance, keep one's distance, wait one's turn,
            do the shopping|washing|laundry|housework|cleaning|ironing, wash the dishes,
            take out the bin|rubbish|trash|garbage, take the bin|rubbish|trash|garbage out,
            put _ away, put _ back, turn|switch off (faint), do one's bit|homework|work,
            try|prepare|practise|practice enough, proofread, double check, watch <child|baby>,
            pay child support|maintenance, pay one's share|way|half, support <child|offspring>,
            do the job|repair properly, keep one's side, hold up one's end, breastfeed,
            diet (faint), go to bed (faint), take one's medication|medicine|pill|tablet,
            go for run (faint), take _ for walk, take _ to vet|doctor, do as told, do as _ told,
            bother to (normal), take action, do anything about, give _ chance, settle (faint),
            change one's underwear|sheet|sock, use deodorant|soap]

  # Everyday doings
  - is: doing
    verbs: [go, come, say, tell, do, make, look, speak, talk, ask, call, write, stay, wait, leave,
            walk, run, stand, sit, cook, play, swim, put, hold, carry, reach, meet, join, follow,
            let, try, decide, choose, learn, teach, show, express, react, control, handle, manage,
            participate, take part, pronounce, spell, get up, wake up, go back, go out, look at,
            watch, close, shut, dress, travel, enter, take, use, eat, drink, read, wear, move, keep,
            change]

  # What one cannot be blamed for not doing
  - is: sensing
    verbs: [know, see, hear, understand, notice, recognise, recognize, think, recall, concentrate,
            focus]

  # What others do with one's things
  - is: handling
    sense: handle
    verbs: [go through, throw _ away|out, give _ away, use _ up, lock, remove, enter, search, take,
            use, eat, drink, read, open, touch, sell, wear, borrow, hide, move, copy, keep, occupy,
            change (faint), rearrange, delete, erase, wipe, spend, throw, bin, chuck, grab, kick,
            hit, bend, rip, tear, stain, dirty, spill, drop, block, cut _ down, chop _ down,
            dig _ up, unplug, switch|turn _ off, look through, rifle through, mess with, play with,
            fiddle with, stand on, step on, tread on, cancel, keep using|taking, help oneself to]

  # What others do for one
  - is: service
    sense: serve
    verbs: [carry, fetch, cook, bake, pay, pay for, cover, clear, clean, wash, mow, shovel, tow,
            deliver, arrange, organise, organize, install, replace, refund, knit, sew, build, teach,
            guide, wait for, track _ down, stay up, drive <person>, walk <person>]

  # What binds
  - is: obligation
    nouns: [promise, vow, oath, pledge, commitment, undertaking, duty, obligation, responsibility,
            rule, law, regulation, deadline, policy, guideline, principle, commandment,
            code of conduct, custom, etiquette, resolution, requirement, instruction, speed limit]
  - is: secret
    nouns: [secret, private matter|message|letter, personal information|detail|data,
            confidential information]

  # Fair dealing and due care
  - is: duty
    verbs: [allow <person>, let <person>, say hi, collect <person>, take care, take _ into account,
            consider <person>, show respect|interest|concern|remorse, keep _ safe, keep an eye on,
            get in touch, do anything, do enough, work enough, make it to (faint), ask permission,
            ask for permission, knock, slow down, yield, cover one's mouth, pick up after,
            own up to]
    nouns: [notice (faint)]

  # Words with another meaning that are also owed
  - is: duty
    sense: owed
    verbs: [show up (normal), respect (normal), keep|stay in touch, say goodbye, see _ off, greet,
            come to see, come home, include <person>, keep _ company, fetch, reciprocate,
            visit <family|friend> (normal), spend time with (normal), invite, complete <task>,
            finish <task> (normal), hand|turn in <task> (normal), buy _ gift|present|card,
            get _ gift|present|card, bring gift|present, send card|gift|present,
            thank <person> (normal), save <person|animal>, talk to <friend|family>,
            play with <family|friend|pet>, give _ back (normal), apologise (normal),
            apologize (normal), say sorry (normal), protect <person|animal> (normal),
            <writer> be there (normal)]
    nouns: [respect, answer, permission, consent]
  - is: doing
    sense: everyday
    verbs: [realise, realize, agree, sing, dance]
