# Who people are to the writer: kin, partners, friends, foes, strangers, bodies of people and pets.

classes:
  offspring: {is: family}
  sibling:   {is: family}
  parent:    {is: family}
  baby:      {is: [family, child]}
  colleague: {is: person}
  pupil:     {is: person}
  team:      {is: organisation, mine: friend}
  school:    {is: organisation}

entries:
  # Kin
  - is: parent
    nouns: [parent, mother, father, mum, mom, mam, mummy, mommy, mama, mamma, momma, ma, dad, daddy,
            papa, pa, stepmother, stepfather, stepmum, stepmom, stepdad, step mother|father|parent,
            foster mother|father|parent, guardian]
  - is: offspring
    nouns: [son, daughter, stepson, stepdaughter, stepchild, grandchild, grandson, granddaughter,
            grand child|son|daughter, grandkid, godson, goddaughter, godchild, firstborn, offspring,
            <writer> child|kid|kiddie|boy|girl|lad|toddler|teenager|teen|eldest|youngest|oldest,
            step son|daughter|child|kid, kiddo]
  - is: baby
    nouns: [baby, newborn, baby boy|girl|son|daughter, little one, grandbaby, triplet]
  - is: sibling
    nouns: [brother, sister, sibling, twin, sis, bro, stepbrother, stepsister,
            step|half|foster|baby|kid brother|sister]
  - is: family
    nouns: [family, family member, relative, kin, kinsman, kinswoman, next of kin, loved one,
            dear one, close relation, grandparent, grandmother, grandfather, grandma, grandpa,
            grandad, granddad, grandaddy, granddaddy, grandpop, nonna, nonno, my folks, grandmom,
            grandmum, grandmamma, grandpapa, granny, grannie, gran, gramps, nan, nana, nanna,
            grand mother|father|parent|ma|pa|dad,
            great grandmother|grandfather|grandma|grandad|grandpa|aunt|uncle, aunt, auntie, aunty,
            uncle, cousin, niece, nephew, godmother, godfather, godparent, in law,
            mother|father|brother|sister|son|daughter|parent in law, grandkids,
            step grandfather|grandmother|grandad|grandma, in laws, papaw, mamaw, meemaw, grampa,
            grampy, grandfolk, great grandson|granddaughter|grandchild|niece|nephew, stepfamily,
            kinsfolk, cousin brother|sister]

  # Partners
  - is: partner
    nouns: [husband, wife, spouse, partner, boyfriend, girlfriend, boy|girl friend, bf, gf, fiance,
            fiancee, fiancé, fiancée, lover, sweetheart, darling, beloved, hubby, wifey, missus,
            other|better half, significant other, soulmate, soul mate, bride, bridegroom, groom,
            betrothed, true love, love of one's life, <writer> crush, life partner, de facto]

  # Friends
  - is: friend
    nouns: [friend, best friend, bestie, bff, mate, pal, buddy, chum, companion, comrade, confidant,
            confidante, ally, playmate, playfellow, penfriend, pen friend|pal, schoolfriend,
            school friend, family friend, close person, bosom friend, sidekick, teammate, team mate,
            mentor, idol, benefactor, bestfriend, best mate, bestmate]
  - is: [team, friend]
    nouns: [<writer> team|club|side|squad|band|choir|crew, favourite|favorite team|club, home team,
            national team]

  # Foes
  - is: foe
    nouns: [enemy, foe, rival, arch rival|enemy, archrival, nemesis, adversary, opponent, tormentor,
            oppressor, persecutor, villain, crook, scoundrel, rogue, rascal, tyrant, culprit,
            perpetrator, wrongdoer, evildoer, offender, rival team, opposing team]

  - is: foe
    sense: wrongdoer
    nouns: [bully, thief, burglar, robber, mugger, liar, cheat, swindler, fraudster, scammer,
            abuser, stalker, murderer, killer, rapist, criminal, terrorist, dictator, traitor]

  # Children and young people
  - is: child
    nouns: [child, kid, kiddie, boy, girl, infant, toddler, tot, youngster, lad, lass, schoolboy,
            schoolgirl, schoolchild, teenager, teen, adolescent, youth, juvenile]
  - is: person
    frailty: yes
    nouns: [pensioner, old man|woman|lady|person|people, elderly man|woman|lady|person|people,
            senior citizen, patient, civilian, invalid]

  # People with power over others
  - is: authority
    nouns: [boss, manager, line manager, supervisor, superior, employer, director, chief, foreman,
            executive, ceo, chairman, chairwoman, chairperson, leader, team leader, owner, landlord,
            landlady, teacher, schoolteacher, schoolmaster, schoolmistress, headmaster,
            headmistress, headteacher, head teacher, principal, dean, professor, lecturer, tutor,
            instructor, examiner, invigilator, adviser, advisor, coach, trainer, referee, umpire,
            warden, matron, prefect, police, policeman, policewoman, police officer, officer, cop,
            constable, sheriff, detective, inspector, guard, security guard, bouncer, conductor,
            official, bureaucrat, civil servant, judge, magistrate, prosecutor, bailiff, sergeant,
            lieutenant, captain, colonel, commander, admiral, politician, president, prime minister,
            minister, senator, congressman, congresswoman, lawmaker, mp, councillor, councilor,
            mayor, governor, chancellor, ambassador, diplomat, ruler, king, queen, emperor, empress,
            master, lord, interviewer, recruiter, administrator]

  # People known from school, work or home
  - is: colleague
    nouns: [colleague, coworker, co worker, workmate, work mate, associate, business partner,
            employee, staff, worker, assistant, intern, apprentice, trainee, subordinate, secretary,
            collaborator]
  - is: pupil
    nouns: [student, pupil, classmate, class mate, schoolmate, school mate, coursemate, course mate,
            undergraduate, postgraduate, freshman, learner, peer]
  - is: person
    nouns: [acquaintance, neighbour, neighbor, flatmate, housemate, roommate, room|flat|house mate,
            lodger, tenant, resident, guest, visitor, host, hostess, ex,
            ex husband|wife|boyfriend|girlfriend|partner|friend, exboyfriend, exgirlfriend,
            co workers]

  # Anyone
  - is: person
    nouns: [person, people, man, woman, lady, gentleman, guy, bloke, chap, fellow, dude, gal, folk,
            adult, grown up, individual, human, human being, male, female, stranger, passerby,
            passer by, bystander, onlooker, spectator, audience, crowd, citizen, villager, local,
            inhabitant, native, foreigner, immigrant, migrant, tourist, traveller, traveler,
            passenger, commuter, pedestrian, motorist, driver, cyclist, biker, rider, jogger, hiker,
            customer, client, shopper, consumer, buyer, seller, user, caller, viewer, reader,
            listener, voter, candidate, applicant, participant, contestant, competitor, supporter,
            follower, owner occupier, maiden, damsel, prince, princess, knight, peasant]

  # Trades
  - is: person
    nouns: [doctor, dr, gp, physician, surgeon, specialist, consultant, nurse, midwife, dentist,
            vet, veterinarian, paramedic, pharmacist, therapist, counsellor, counselor,
            psychologist, psychiatrist, carer, caregiver, babysitter, nanny, childminder,
            social worker, lawyer, solicitor, barrister, attorney, accountant, banker, broker,
            agent, estate agent, realtor, clerk, cashier, receptionist, salesman, saleswoman,
            salesperson, shopkeeper, vendor, dealer, trader, merchant, businessman, businesswoman,
            entrepreneur, investor, representative, operator, waiter, waitress, barman, bartender,
            barista, chef, cook, baker, butcher, grocer, hairdresser, barber, tailor, cleaner,
            janitor, caretaker, porter, maid, servant, housekeeper, gardener, builder, contractor,
            plumber, electrician, mechanic, carpenter, decorator, technician, engineer, repairman,
            workman, labourer, laborer, miner, farmer, fisherman, shepherd, miller, hunter,
            huntsman, courier, postman, postwoman, mailman, pilot, steward, stewardess,
            flight attendant, attendant, sailor, soldier, veteran, firefighter, fireman, lifeguard,
            librarian, scientist, researcher, expert, analyst, designer, developer, architect,
            journalist, reporter, editor, publisher, author, writer, poet, artist, painter,
            photographer, actor, actress, singer, musician, dancer, comedian, performer, presenter,
            celebrity, player, athlete, footballer, runner, swimmer, goalkeeper, priest, vicar,
            pastor, parson, rabbi, imam, monk, nun, preacher, bishop]

  # Bodies of people
  - is: organisation
    nouns: [company, firm, corporation, organisation, organization, institution, agency, bank,
            insurer, insurance company, airline, retailer, supplier, provider, manufacturer,
            management, administration, department, ministry, government, council, authority,
            parliament, congress, senate, regime, committee, commission, panel, jury, tribunal,
            court, union, association, society, community, army, navy, military, troop, press,
            media, hr, human resources, political party, charity, foundation, embassy, consulate,
            municipality, publishing house, startup, start up]
  - is: school
    nouns: [school, university, college, uni, varsity, faculty, academy, institute, polytechnic,
            conservatory, conservatoire, seminary, kindergarten, nursery, preschool,
            primary|secondary|high|grammar|boarding|grad|medical|med|law|nursing school]
  - is: team
    nouns: [team, squad, crew, club, band, choir, orchestra]

  # Animals that live with people
  - is: pet
    nouns: [pet, dog, doggy, doggie, puppy, pup, cat, kitten, kitty, hamster, guinea pig, gerbil,
            rabbit, bunny, budgie, budgerigar, parrot, canary, cockatiel, goldfish, pony, ferret,
            tortoise, labrador, spaniel, terrier, poodle, retriever, collie, beagle, bulldog,
            dachshund, greyhound, chihuahua, pug, husky, pooch, tabby, moggy, chinchilla, parakeet,
            fur baby, <writer> horse|bird|fish|turtle|animal, pet rat|mouse|snake|bird|fish|lizard,
            doggo, kitty cat, pussycat, lurcher, whippet, cockapoo, labradoodle, shih tzu, corgi,
            dalmatian, schnauzer, staffie, staffy, yorkie, bearded dragon]
  - is: animal
    nouns: [animal, creature, horse, foal, donkey, mule, cow, calf, cattle, ox, sheep, lamb, goat,
            pig, piglet, hen, chick, duck, duckling, goose, swan, bird, pigeon, sparrow, owl, deer,
            fox, hare, squirrel, hedgehog, badger, monkey, elephant, whale, dolphin, turtle,
            livestock]
