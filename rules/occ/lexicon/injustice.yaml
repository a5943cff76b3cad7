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
            daylight robbery, unpaid overtime, constructive dismissal,
            unfair treatment|advantage|share|mark|grade|decision, bad call|refereeing,
            lenient sentence, slap on the wrist, teacher's pet,
            administrative|clerical error (weak), stereotype (weak), misuse (weak), disservice,
            disregard (weak)]
    verbs: [rip off <person>, rip off, overcharge, underpay, overwork <person>, play favourites,
            play favorites, favour <person> (weak), favor <person> (weak), overlook <person>,
            take credit, take the credit for, claim credit, steal credit|idea|thunder,
            deprive (weak), dock pay|wage|salary, mark down <person>, move the goalposts,
            get away with, treat _ differently, take sides, misjudge <person>, dump work on,
            give _ to someone|somebody|another (weak), give _ lower|less|fewer (weak), pay _ less,
            leave _ to do all, make _ do all, make _ pay|wait|redo (weak),
            cut one's hours|wages|benefit, raise|increase|hike rent|tax|fee|fare (weak),
            put up rent|tax|price|fee|fare|rate, put rent|tax|price|fee|fare|rate up,
            withhold wages|pay|salary, owe <writer>, change the rules,
            change one's shift|schedule|rota|hours (weak), overrule <person>,
            block one's promotion|idea|proposal, shoot down idea|proposal|suggestion,
            take away one's right, deny _ right|access|entry|promotion|leave, pick favourites,
            punish _ for nothing, treat _ unequally, pass _ off as one's own,
            present _ as one's own, take advantage (weak), exploit loophole, stand in one's way,
            make one's life difficult|hard, give _ a hard time, have it in for, overload <person>,
            lumber _ with, saddle _ with, punish the whole|entire class|team|group,
            serve _ first|before (weak), dismiss one's symptom|pain|complaint, dismiss _ as,
            write _ off as, disallow goal, send _ off unfairly,
            get the same mark|grade|pay|credit (weak), get all the credit|praise,
            get the credit|praise, prefer _ to|over <writer>, use personal relations|connections,
            mark _ unfairly, give _ a low|bad|poor mark|grade (weak), deny _ time off,
            charge _ double, deny one's request, refuse one's request|leave,
            reject one's request (weak), decide _ without <writer>, go over one's head with,
            leave _ out of the decision|loop|meeting, keep _ out of the loop,
            exclude _ from decision|meeting, demand money|payment|bribe, make _ apologise|apologize,
            sell _ faulty|fake|broken|dud, underweigh, water down (faint), cheat _ out of,
            take one's place|turn|job|idea|share, take more than one's share,
            get more than <writer> (weak), hog the credit|limelight, reward _ instead,
            promote _ instead, promote _ over <writer>, choose _ instead (weak), hire _ instead,
            refuse _ a favour|favor, make _ get off|out, make _ leave (weak), order _ off|out,
            give _ no warning|notice|choice|say]
    words: [for no good reason, for no apparent reason,
            without any reason|explanation|justification, without explanation|cause|justification,
            less qualified|experienced|deserving, without any apparent reason, no apology,
            without apology|apologising|apologizing, without a word of thanks, not even a thank,
            had|has no right, on a technicality, without deserving, over nothing (weak),
            without any warning|notice (weak), without being read|heard|consulted (weak),
            without a hearing]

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
            slur, racial abuse|slur|hatred, supremacist, fascism, fascist, racist view,
            racist attitude, racist post, racist graffiti, sexist view, sexist attitude,
            sexist post, sexist graffiti, homophobic view, homophobic attitude, homophobic post,
            homophobic graffiti, offensive joke, offensive view, offensive attitude, offensive post,
            offensive graffiti, rape joke, rape view, rape attitude, rape post, rape graffiti,
            ruthlessness, despotism, subjugation, fanaticism (weak), abomination,
            monstrosity (weak), barbarian (weak), evil (weak)]
    adjectives: [racist (strong), sexist, misogynistic, homophobic, transphobic, xenophobic,
                 antisemitic, anti semitic, islamophobic, ageist, ableist, chauvinistic, bigoted,
                 prejudiced, discriminatory, anti immigrant, repressive, remorseless, totalitarian,
                 fascist (weak)]
    verbs: [discriminate, discriminate against, dehumanise, dehumanize, objectify, stigmatise,
            stigmatize, inflict (weak), demonize, demonise]
    words: [go back to your|their country, back where you|they came from,
            because of my|his|her|their race|colour|color|skin|religion|gender,
            because of my|his|her|their sexuality|accent|disability|nationality|age|background,
            because of the colour|color of]

  # Bullying and abuse
  - is: cruelty
    verbs: [bully (strong), cyberbully, pick on, gang up on, victimise, victimize, harass, torment,
            abuse (strong), mistreat (strong), maltreat, ill treat, illtreat, ill use,
            torture (strong), brutalise, brutalize, persecute, oppress, tyrannise, tyrannize,
            subjugate, enslave, starve <person|animal>, flog, whip <person|animal>,
            beat|kick|hit|hurt|harm|poison <animal> (strong), beat|kick <child> (strong),
            neglect <child|animal>, abandon|dump <animal>, chain _ up, cage (weak),
            experiment on <animal>, test on <animal>, traffic <person>, make one's life hell|misery,
            club <animal>, hunt <animal> (weak), shoot <animal>, drown <animal>, kill <animal>,
            stone <animal>, throw|drag <animal> (weak), tie up <animal>, tie _ up outside,
            chain <animal>, starve _ to death, hunt _ to death, dump|abandon <baby>, shake <baby>,
            hit|slap|smack|hurt|harm <child>, lock _ in a cage, leave _ to die|starve|suffer|rot,
            leave _ in a hot car, poach <animal>, cull (weak), segregate, miss|mis treat,
            treat _ cruelly|inhumanely|brutally, treat _ like animal,
            kill civilian|innocent|prisoner|child|baby, shoot civilian|protester|unarmed,
            hunt for fun|sport, kill for fun|sport, set fire to <animal>, tease|taunt <animal>,
            pull the wings|legs off, mock one's disability|stutter|accent|weight,
            spit on|at <person>, degrade woman|man, treat woman|man like|as, keep _ in cage|chain,
            chain up, cram _ into cage, force feed, skin _ alive, boil _ alive, wear fur,
            profit from|off misery|suffering|war, make money|profit out of misery|suffering]
    nouns: [cruelty (strong), bully, bullying, cyberbullying, harassment, abuse, abuser, hazing,
            child|animal|domestic|elder|emotional|physical abuse (strong), domestic violence,
            animal cruelty|testing, mistreatment, maltreatment, ill treatment, torture, torturer,
            brutality, police brutality, persecution, oppression, tyranny, despot, slavery,
            slave labour, slave labor, forced labour, forced labor, sweatshop,
            human|child|sex trafficking, trafficker, atrocity, barbarity, barbarism, savagery,
            inhumanity, sadism, sadist, brute, callousness, vivisection, poaching, poacher,
            trophy|fox hunting, bullfight, bullfighting, dog|cock fighting, dogfighting,
            puppy farm|mill, factory farming, blood sport, whaling, concentration camp,
            seal clubbing|hunt|cull, animal experiment|experimentation|neglect|suffering|slaughter,
            child neglect|marriage, battery farm|farming|hen|cage, fur trade|farm (weak),
            live export, bear baiting, extermination|death camp, gas chamber, holocaust, nazism,
            ku klux klan, forced marriage, genital mutilation, wife beating, domestic abuser,
            class prejudice, racial discrimination|prejudice|remark|comment|joke,
            racist|sexist|homophobic|transphobic remark|comment|joke|slur|chant|abuse (strong),
            n word, white supremacy, victim blaming, body shaming, heartlessness,
            violent film|movie|scene|video, lack of compassion|empathy|humanity, trophy hunter,
            animal abuser|torture, child abuser|molester|beating, caged animal (weak),
            circus animal (weak), intensive farming (weak), shark finning, ivory trade,
            dog meat trade, badger baiting, hare coursing, experiment on <animal>,
            test on <animal> (weak)]
    adjectives: [cruel (strong), abusive, brutal, inhuman, inhumane, barbaric, barbarous, sadistic,
                 heartless, callous, ruthless, merciless, cold hearted, vicious, malicious,
                 malevolent, evil, heinous, tyrannical, despotic, oppressive, bestial, prejudicial]

  # Unequal shares
  - is: injustice
    verbs: [profile racially, force out <person>, mark|grade harshly|unfairly, bend the rules,
            get off scot free, go unpunished]
    nouns: [racial profiling, unfair dismissal, wrongful dismissal|arrest|conviction]
    adjectives: [disproportionate (weak), undue (weak), undemocratic]
    adverbs: [undeservedly]
    words: [without proof|evidence, with no proof|evidence]
  - is: cruelty
    verbs: [mob <person>, repress <person>, abuse racially, throw stone|stick|rock at <animal>]
    nouns: [mobbing, ragging, victimisation, victimization, violation of human rights]

  # Left to bear it
  - is: injustice
    affects: victim
    verbs: [do all the work|housework|chores|cleaning|cooking, do everything myself|alone,
            pick up the slack, carry the can, take the rap|fall, foot the bill (weak),
            clear up after <person>, get the short end of the stick, pay twice,
            get less|lower|fewer (weak), earn less than]
    words: [not my fault, n't my fault, for something i did|had not|n't do|done, not at fault,
            did|done nothing wrong, not|n't my job (weak), than i deserved,
            through no fault of my own, my right of way, instead of me (weak),
            with no justification, without pay]

  # Fair treatment, which is owed
  - is: duty
    weight: normal
    verbs: [treat _ fairly|equally|well|properly|right|nicely|kindly, treat _ with respect|dignity,
            hear _ out, take one's side]

  # Harm that one did without meaning to
  - is: wrong
    sense: own
    norm: careless
    verbs: [<writer> step|stand|tread on one's paw|tail|hand|finger, <writer> run over <animal>,
            <writer> run _ over, <writer> hit <animal> (weak), <writer> drop <baby|child|pet>,
            <writer> bump into <vehicle> (weak), <writer> scratch|dent|scrape <vehicle>,
            <writer> infect, <writer> give _ covid|flu|cold|virus|chickenpox,
            <writer> pass _ on to (weak), <writer> kill <animal>, <writer> wake <person> (weak),
            <writer> scare|frighten <person> (weak), <writer> trap one's finger,
            <writer> bump into <person> (faint), <writer> knock down <person>,
            <writer> hit|strike parked car, <writer> crash into <person>, <writer> injure <person>,
            <writer> push <person> (weak), <writer> slam <person>, <writer> burn <person>,
            <writer> lock out <person|pet>,
            <writer> back|reverse|drive|crash into wall|fence|gate|car|post (weak),
            <writer> be the culprit]

  # Killing and maiming, which revolt as well as grieve
  - is: cruelty
    sense: cruel
    nouns: [murder (weak), murderer (weak), massacre, rape, gang rape, rapist, slaughter, lynching,
            beheading, execution (weak), mutilation, serial killer (weak), killing (faint),
            atrocity (weak), beating (weak), stoning, police shooting|violence,
            child murder (strong), violence (weak)]
    verbs: [murder (weak), massacre, rape, slaughter, lynch, behead, mutilate, maim (weak),
            beat <partner|child|offspring|parent> (weak), beat up <partner|child|offspring|parent>,
            hit <partner> (weak), kill each other, beat each other, burn _ alive, assault sexually,
            drug <person>]
    adjectives: [defenceless (weak), defenseless (weak), unarmed (weak)]

