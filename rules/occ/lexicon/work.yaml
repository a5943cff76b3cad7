# Work: finding it, rising in it, losing it and being worn down by it.

entries:
  # Posts
  - is: job
    nouns: [job, position, post, role, career, profession, occupation, vacancy, placement,
            internship, apprenticeship, traineeship, tenure, contract, gig, summer|permanent job,
            part|full time job, permanent contract|position, captaincy, presidency]
  - is: task
    nouns: [work, piece of work, day's work]

  # Being taken on
  - is: acceptance
    verbs: [hire <person>, recruit <person> (weak), appoint <person>, take on <person> (weak),
            headhunt, shortlist, offer _ job|position|post|role|contract (strong), reinstate,
            rehire, make _ permanent, invite|call _ for|to interview,
            get offered job|position|post|role|place (strong), get offered (weak)]
    nouns: [job offer (strong), offer of employment, callback (weak)]
  - is: acceptance
    affects: subject
    verbs: [get <job> (strong), land <job> (strong), secure <job>, find job|work|employment,
            get hired (strong), get interview, sign contract (weak), accept <job>,
            get transfer|secondment (weak), pass probation, go permanent,
            get extra|more hour|shift|leave (faint), get taken on, get kept on, go full time]
    words: [job|post|position|role is|was mine (strong)]

  # Rising
  - is: acceptance
    verbs: [promote <person> (strong), make _ manager|partner|captain|director|supervisor|head,
            put _ in charge, entrust (weak), give _ responsibility (weak), promote _ to,
            give _ promotion]
  - is: [acceptance, job]
    nouns: [promotion]
  - is: success
    verbs: [get promoted (strong), move up (faint), climb the ladder, rise through the rank,
            work one's way up, start|open|launch own business|company|shop, set up business|company,
            start business (weak), close|clinch|seal|land deal, win|land|sign client|customer,
            make sale, hit|meet|exceed|beat|smash target|quota, meet deadline, turn profit,
            <organisation> thrive, deliver|ship|launch project|product|app|website|feature (weak),
            open|start|launch one's own, set up one's own,
            open shop|salon|restaurant|cafe|studio|practice (weak),
            get commission|client|contract (weak), win contract|bid|pitch|case|tender,
            save company money, run one's own (weak), lead <team> (faint),
            secure funding|grant|deal|investment, top sales]
    nouns: [own business|company (weak), career high|highlight]
    words: [ahead of schedule (weak), under budget (weak), record sales|month|year,
            nobody else could, no one else could]
  - is: milestone
    strength: moderate
    verbs: [retire (faint)]
    nouns: [retirement (faint)]

  # Being let go
  - is: ousting
    verbs: [fire <person> (strong), sack <person> (strong), dismiss <person>, lay _ off (strong),
            make _ redundant (strong), let go from <job|organisation>, terminate <person|job>,
            axe <person|job>, give _ the sack|boot|axe, show _ the door, furlough (weak), demote,
            oust, depose, force _ out, push out <person>, force _ to resign|retire|quit,
            replace <person> (faint), pass over <person>, cut one's hour|pay|wage|salary,
            dock one's pay|wage, retrench, be|get let go, let _ go from]
    nouns: [dismissal, sacking, redundancy, layoff, lay off, demotion, job cut|loss,
            pay|wage|salary cut, pay|wage|hiring freeze, pink slip, downsizing, retrenchment,
            cutback]
  - is: hardship
    verbs: [lose <job> (strong), get fired|sacked (strong), get the sack|boot,
            get laid off (strong), resign (faint), step down (faint)]
    nouns: [unemployment, joblessness, dole, resignation (faint), dead end job]
    adjectives: [unemployed, jobless, redundant (faint), underemployed, unemployable]
    words: [out of work, out of a job, on the dole]

  # A business goes under
  - is: hardship
    verbs: [go out of business, go bust, <organisation> go under, <organisation> fold,
            <organisation> close|shut down, close down (weak), go into administration|liquidation,
            cease trading, go to the wall, <place> close down, close one's doors, shut up shop,
            shut for good, wind up business|company, give up shop|business|farm,
            lose business|shop|farm|client|contract, cut staff|post, lose funding]
    nouns: [factory|plant|store|shop|school closure, liquidation, receivership, insolvency]

  # Too much of it
  - is: hardship
    weight: weak
    verbs: [overwork, burn out, toil, slave away, work oneself to death,
            work one's finger to the bone, snow _ under]
    nouns: [overwork, burnout, drudgery, toil, long hours (faint), double shift, heavy workload,
            rat race, hard|rough|tough|bad day|week|year|time|period, rough patch]
    adjectives: [overworked, underpaid, undervalued, understaffed, overburdened, thankless]

  # First posts
  - is: [success, job]
    nouns: [new job|career|role|position (faint), first job, dream job,
            first salary|paycheck|paycheque|wage|payslip]
    verbs: [start new job (faint)]
