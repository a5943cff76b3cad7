# Verbs of getting, giving, making and unmaking, which are as good or bad as their object.

entries:
  - is: obtain
    verbs: [get, receive, obtain, gain, acquire, find (faint), earn, secure, land, regain, get back,
            retrieve, <family|friend|colleague> buy (faint), develop (weak), contract]
  - is: give
    verbs: [give (faint), offer (weak), grant, award, send (faint), lend, hand (faint),
            provide (faint), bring (faint), bring _ back, give _ back, present with, approve,
            accept (weak), allow (weak), return (weak)]
  - is: increase
    verbs: [cause, lead to, result in, trigger, spark, provoke, create (faint), increase, raise,
            rise, grow (weak), spread, soar, surge, double, triple, mount, escalate, intensify,
            fuel, go up, resume, break out, erupt]
  - is: lose
    verbs: [lose (normal), mislay, misplace, run out of, miss out on, forfeit, miss (faint)]
  - is: remove
    verbs: [end, stop (weak), halt, remove (weak), reduce, cut, lower, drop, lift, ease, lessen,
            decrease, decline, fall, go down (weak), shrink, dwindle, slash, curb, eliminate,
            get rid of (normal), abolish, dismiss, withdraw, disappear, vanish, fade, subside,
            cease, quit, give up, take _ away, overturn, expunge, lighten (weak), soften (faint),
            inhibit (weak)]
  - is: withhold
    verbs: [cancel, call _ off, deny, refuse, reject, turn _ down, withhold, revoke, postpone,
            put _ off (weak), scrap, suspend, disallow, retract (faint)]
  - is: damage
    verbs: [break, damage, destroy, ruin, wreck, smash, shatter, spoil, scratch, dent, crack, tear,
            rip, stain, spill, delete, erase, wipe _ out, demolish, knock _ over, mess _ up,
            corrode, crumple (weak), warp (weak), shred (weak), taint (weak), sully (weak), deform,
            debilitate, despoil, undo (faint)]
    nouns: [damage (weak), harm (weak)]
  - is: improve
    verbs: [improve, boost, strengthen, enhance, upgrade, restore, revive, protect (weak)]
  - is: remedy
    verbs: [cure, heal, fix, mend, repair, solve, resolve, sort _ out, overcome, relieve, alleviate,
            clear up, eradicate, remedy, ameliorate, mollify, appease (weak), redeem (weak)]
