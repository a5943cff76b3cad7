# Unfairness, blame and cruelty.

entries:
  # Unfair dealing
  - is: injustice
    adjectives: [unfair (strong), unjust (strong), unjustified, unjustifiable, undeserved,
                 unmerited, unwarranted, wrongful, biased, inequitable, unequal (weak),
                 arbitrary (weak), groundless, baseless, unfounded (weak), extortionate, exorbitant,
                 draconian, heavy handed, unsporting, unsportsmanlike]
    adverbs: [wrongly, falsely]
    nouns: [injustice (strong), unfairness, inequity, bias (weak), favouritism, favoritism,
            preferential|special|unequal treatment, partiality, raw deal, rip off, ripoff,
            daylight robbery, unpaid overtime]
    verbs: [rip off <person>, rip off, overcharge, underpay, overwork <person>, play favourites,
            play favorites, favour <person> (weak), favor <person> (weak), overlook <person>,
            take credit, take the credit for, claim credit, steal credit|idea|thunder,
            deprive (weak), dock pay|wage|salary, mark down <person>, move the goalposts,
            get away with, treat _ differently, take sides, misjudge <person>, dump work on]
    words: [through no fault of one's own, for no good reason, for no apparent reason,
            without any reason|explanation|justification, without explanation|cause|justification]

  # Blame
  - is: accusation
    verbs: [accuse (strong), blame (strong), put|pin|lay|shift the blame, point the finger,
            scapegoat, frame <person>, stitch _ up, incriminate, implicate, slander, libel, defame,
            vilify, smear <person>, discredit, insinuate, suspect <person>, doubt <person>,
            distrust, mistrust, disbelieve, hold _ responsible, get the blame,
            question one's honesty|integrity|ability|competence|motive, cast aspersions,
            blacken|tarnish|ruin|damage one's name|reputation, judge <person> (weak)]
    nouns: [accusation, false accusation|allegation (strong), blame, scapegoat, slander, libel,
            defamation, insinuation, innuendo, witch hunt, character assassination]
    adjectives: [slanderous, libellous, libelous, defamatory, accusatory]

  # Prejudice
  - is: cruelty
    nouns: [racism (strong), racist (strong), sexism, sexist, misogyny, misogynist, misandry,
            homophobia, homophobe, transphobia, xenophobia, antisemitism, anti semitism,
            islamophobia, ageism, ableism, chauvinism, chauvinist, bigotry, bigot, prejudice,
            discrimination, intolerance (weak), apartheid, segregation (weak), hate speech|crime,
            slur, racial abuse|slur|hatred, supremacist, fascism, fascist]
    adjectives: [racist (strong), sexist, misogynistic, homophobic, transphobic, xenophobic,
                 antisemitic, anti semitic, islamophobic, ageist, ableist, chauvinistic, bigoted,
                 prejudiced, discriminatory]
    verbs: [discriminate, discriminate against, dehumanise, dehumanize, objectify, stigmatise,
            stigmatize]

  # Bullying and abuse
  - is: cruelty
    verbs: [bully (strong), cyberbully, pick on, gang up on, victimise, victimize, harass, torment,
            abuse (strong), mistreat (strong), maltreat, ill treat, illtreat, ill use,
            torture (strong), brutalise, brutalize, persecute, oppress, tyrannise, tyrannize,
            subjugate, enslave, starve <person|animal>, flog, whip <person|animal>,
            beat|kick|hit|hurt|harm|poison <animal> (strong), beat|kick <child> (strong),
            neglect <child|animal>, abandon|dump <animal>, chain _ up, cage (weak),
            experiment on <animal>, test on <animal>, traffic <person>, make one's life hell|misery]
    nouns: [cruelty (strong), bully, bullying, cyberbullying, harassment, abuse, abuser, hazing,
            child|animal|domestic|elder|emotional|physical abuse (strong), domestic violence,
            animal cruelty|testing, mistreatment, maltreatment, ill treatment, torture, torturer,
            brutality, police brutality, persecution, oppression, tyranny, despot, slavery,
            slave labour, slave labor, forced labour, forced labor, sweatshop,
            human|child|sex trafficking, trafficker, atrocity, barbarity, barbarism, savagery,
            inhumanity, sadism, sadist, brute, callousness, vivisection, poaching, poacher,
            trophy|fox hunting, bullfight, bullfighting, dog|cock fighting, dogfighting,
            puppy farm|mill, factory farming, blood sport, whaling, concentration camp]
    adjectives: [cruel (strong), abusive, brutal, inhuman, inhumane, barbaric, barbarous, sadistic,
                 heartless, callous, ruthless, merciless, cold hearted, vicious, malicious,
                 malevolent, evil, heinous, tyrannical, despotic, oppressive]

  # Unequal shares
  - is: injustice
    verbs: [do all the work|housework|chores, profile racially, force out <person>,
            mark|grade harshly|unfairly, bend the rules, get off scot free, go unpunished]
    nouns: [racial profiling, unfair dismissal, wrongful dismissal|arrest|conviction]
    adjectives: [partial (faint), disproportionate (weak), undue (weak), undemocratic]
    adverbs: [undeservedly]
    words: [not my fault, "n't my fault", without proof|evidence, with no proof|evidence]
  - is: cruelty
    verbs: [mob <person>, repress <person>, abuse racially, throw stone|stick|rock at <animal>]
    nouns: [mobbing, ragging, victimisation, victimization, violation of human rights]
