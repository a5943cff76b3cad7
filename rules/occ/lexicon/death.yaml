# Dying, the dead, funerals and mourning.

entries:
  # Dying
  - is: death
    verbs: [die, pass away (decisive), <person|animal> pass on, <family|pet|friend> pass (faint),
            perish, <person|animal> expire, succumb, lose one's life, lose battle with|against,
            drop dead, breathe one's last, take|draw one's last breath, meet one's end|death|maker,
            depart this life, give up the ghost (weak), kick the bucket,
            <person|animal> slip away (weak), go to heaven, cross rainbow bridge,
            <family|pet|friend> go to sleep forever, bleed|freeze|starve|burn|choke to death,
            fall to one's death, claim life, cost life, leave this world, lose <family|friend|pet>,
            find _ dead, pronounce|declare _ dead, end|finish life of,
            <family|friend|pet> be no more, <family|friend> leave us,
            lose _ to cancer|illness|covid|suicide, <family|pet> be gone (weak), put _ down <pet>,
            cancer|illness|disease take <person>, find _ cold|lifeless (weak),
            lose one's fight|battle|struggle with|against, lose fight with|against,
            leave for heavenly abode, go to be with lord|god, be called home, join one's ancestor,
            pass into eternity, close one's eye forever|for ever, meet with death, be laid to rest,
            be survived by (weak), take one's last, go to one's rest|grave,
            succumb to <illness|injury> (strong), die young (strong), leave us forever,
            leave me forever]
    nouns: [death, demise, passing (weak), decease, fatality, death toll, loss of life, deathbed,
            death bed, mortality (faint), dying day|wish|word|breath, last breath, last rites,
            untimely end, loss of <family|friend|pet>, loss of loved one,
            sad|sudden|untimely demise (strong), last journey (faint), sudden loss, recent loss,
            great|tragic|terrible loss, family tragedy, death in family (strong), cremation ground,
            pyre]
    adjectives: [dead (normal), deceased, lifeless, departed (weak), fatal (normal), mortal (faint),
                 brain dead, terminally ill, moribund (weak)]
    words: [no longer with us, no longer alive, dead and gone, rest in peace, r.i.p.,
            six feet under, not have long left, "n't have long left", no longer here|around (weak),
            is|was no more]
  - is: death
    weight: weak
    nouns: [hospice (faint), palliative care, end of life care, autopsy, post mortem, postmortem,
            inquest, coroner, morgue, mortuary, death certificate, undertaker]
    words: [months|weeks|days to live (strong), long to live, few weeks|months|days left,
            weeks|months left to live (strong), in his|her last days|hours|weeks,
            a matter of days|weeks (weak), fading fast,
            would have been his|her 18th|21st|30th|40th|50th|60th|70th|80th]
  - is: death
    weight: normal
    nouns: [my late father|mother|husband|wife|brother|sister|son|daughter|friend|dad|mum|mom,
            my late grandfather|grandmother|grandma|grandad|grandpa|uncle|aunt|partner]
  - is: working
    matter: bereavement
    verbs: [live to see]

  # By one's own hand
  - is: death
    verbs: [commit suicide (decisive), attempt suicide, kill|hang|shoot|drown|poison oneself,
            take one's own life, end one's life, end it all, slit one's wrist,
            take one's life (strong), try to take one's life]
    nouns: [suicide, suicide attempt|note, euthanasia (weak), mercy killing, suicidal thought]
    adjectives: [suicidal]

  # An animal's end
  - is: death
    affects: object
    verbs: [put _ to sleep <animal>, put _ down <animal>, euthanise, euthanize, destroy <pet>]
    words: [put to sleep (normal), passing away]

  # Funerals
  - is: death
    weight: normal
    verbs: [cremate, inter (weak), entomb (weak), scatter ashes, pay one's last respects,
            scatter <family|pet|friend>, scatter one's ashes, switch|turn off life support,
            visit one's grave, lay flower (weak), hold one's hand as (weak), slip into coma,
            read eulogy]
    nouns: [funeral (strong), burial, cremation, crematorium, interment, memorial service, eulogy,
            obituary, epitaph (weak), requiem (weak), dirge, coffin, casket (weak), hearse, bier,
            pallbearer, shroud (weak), urn (faint), wreath (faint), grave (weak), graveside,
            gravestone (weak), headstone (weak), tombstone (weak), tomb (faint), cemetery (faint),
            memorial (faint), vigil (weak), mass grave, funeral home|parlour|parlor, death knell,
            first christmas|birthday without (normal)]
    words: [nothing more they|we|he|she could|can do (strong), nothing they could|can do (weak),
            would have been his|her birthday, would have turned (weak),
            "did n't|not make it through", never woke up, since he|she passed|went,
            not pull through, "n't pull through", in time to say goodbye, without him|her (faint)]
  - is: death
    affects: object
    verbs: [bury <person|animal>, lay _ to rest]

  # Those left behind
  - is: death
    verbs: [mourn, bereave, widow, orphan]
    nouns: [bereavement, mourning, mourner, condolence, widow (weak), widower (weak), orphan (weak),
            orphanage (faint), widowhood, anniversary of death,
            late husband|wife|father|mother (faint),
            dying father|mother|friend|grandmother|grandfather|man|woman|child]
    words: [in loving memory, in memory of (weak), sorry for your loss]

  # Machines and manners of speech
  - is: obstacle
    verbs: [<machine> die]
    nouns: [dead|flat battery]
    adjectives: [<machine> dead, <machine> unresponsive]

  # The thought of it
  - is: menace
    verbs: [think of|about death|dying (strong)]
    nouns: [thought of death|dying (strong), own death|mortality]

  # Anniversaries, and what the dead leave behind
  - is: death
    weight: weak
    verbs: [clear out one's shed|wardrobe|flat|things|clothes (faint),
            sort through one's thing|belongings|clothes, visit grave|cemetery (normal),
            light candle for, plant tree for (faint)]
    nouns: [death anniversary (normal), sympathy card|flower (normal),
            last voicemail|photo|message|conversation (faint)]
    words: [a year today since, years today since, a year since we lost (strong),
            years since we lost (strong), taken too soon|young (strong),
            if only he|she were|was here (normal)]

  # Those who drown are mourned as well as feared for.
  - is: death
    sense: drowned
    weight: normal
    verbs: [<child|family|friend> drown]

  - is: plain
    verbs: [die down|away, die laughing, dying to]
    nouns: [dead heat, dead weight, dead centre, dead center, dead skin, dead wood, dead leaf,
            die cast, dead line, dead end street|road]
    words: [to die for, dead set, dead on, dead easy, dead ahead, in passing]
