# Fear, anger, envy, hatred and disgust, named or shown.

entries:
  # Fear
  - is: fright
    adjectives: [afraid, scared, frightened, fearful, anxious, nervous, worried, apprehensive,
                 uneasy, jittery, jumpy, panicky, fretful (normal), tense (weak), edgy (weak),
                 insecure (weak), paranoid, wary (weak), timid (weak), timorous,
                 faint hearted (weak), concerned (weak), stressed (normal), stressed out (normal),
                 agitated (weak), restless (weak), frantic (normal), hysterical (weak),
                 claustrophobic, phobic, helpless (weak)]
    nouns: [fear, fright, anxiety, nervousness, worry, apprehension, unease, uneasiness,
            trepidation, misgiving (normal), disquiet, consternation (normal), angst, phobia,
            claustrophobia, agoraphobia, arachnophobia, paranoia, scare, stage fright,
            concern (faint), stress (slight), sinking feeling (normal), nervous wreck,
            shiver (weak), restlessness (weak)]
    verbs: [fear, dread, fret, feel threatened|unsafe|trapped, lose one's nerve, chicken out,
            fear the worst]
    words: [on edge, on tenterhooks, ill at ease, cold feet, jitters, bundle|bag of nerves,
            heebie jeebies]
  - is: fright
    sense: felt
    nouns: [suspense (weak)]
  - is: fright
    strength: intense
    adjectives: [terrified, petrified, panic|terror|horror stricken, panic|terror|horror struck,
                 aghast, scared stiff|witless|silly, worried sick]
    nouns: [terror, panic, dread, horror (normal), panic|anxiety attack, hysteria (normal)]
    verbs: [freeze with|in fear|terror|horror]
    words: [scared|frightened to death, out of one's wits]
  - is: fright
    affects: either
    verbs: [worry, panic, freak _ out]
  - is: fright
    affects: object
    verbs: [frighten, scare, terrify, petrify (normal), alarm (normal), spook, unnerve,
            horrify (normal), daunt (normal), unsettle (weak), perturb (weak), rattle <person>,
            creep _ out, give _ the creeps|willies|shivers|chills, make one's blood run cold,
            faze (weak), fluster (weak), stress (weak), trouble (weak), concern (faint), traumatize,
            traumatise, overwhelm (faint)]
  - is: fright
    affects: writer
    adjectives: [scary, frightening, terrifying, alarming, worrying, worrisome, unnerving, fearsome,
                 frightful (normal), horrifying (normal), creepy, spooky, chilling (normal),
                 spine chilling, bloodcurdling, blood curdling, nerve racking|wracking,
                 nerve wrecking, nightmarish, daunting (normal), unsettling (normal), disquieting,
                 troubling (weak), stressful (weak)]

  # The body in fear
  - is: fright
    weight: normal
    verbs: [tremble, shudder, shiver (weak), quake, quiver (weak), quail, cower, flinch (weak),
            shrink|start|draw back (weak), <person> shake (weak), <person> freeze (weak),
            turn|go|grow pale|white, hold one's breath (weak), scream (weak), call for help,
            bite one's nails, jump out of one's skin, shake like a leaf, lose one's head (weak)]
    nouns: [shudder, cold sweat, goosebump (weak), goose bump|flesh (weak), sweaty palm]
    adjectives: [tremulous, ashen, deathly|deadly pale, white faced]
    words: [hands|legs|knees|voice shook|shaking, hands|legs|knees were|are shaking,
            knees knocked|knocking|buckled, teeth chattered|chattering,
            heart pounded|pounding|raced|racing|thumped|thumping|hammering|throbbed,
            heart was|is pounding|racing|thumping, heart beat|beating fast|faster|wildly|violently,
            heart skipped|missed a beat, heart stood still, blood ran|runs cold,
            blood froze|curdled, hair stood on end, butterflies in one's stomach,
            knot in one's stomach, heart in one's mouth, white|pale as a sheet|ghost, pale as death,
            rooted to the spot, down one's spine, with bated breath (weak)]
  - is: fright
    weight: normal
    sense: felt
    verbs: [hyperventilate]
    nouns: [palpitation (weak)]

  # Anger
  - is: anger
    adjectives: [angry, mad (normal), cross (weak), annoyed, irritated, frustrated, indignant,
                 irate, irritable (normal), grumpy, grouchy, cranky, crabby, testy, tetchy, peevish,
                 peeved, miffed, disgruntled, resentful, sullen (normal), sulky (normal),
                 surly (normal), petulant (normal), impatient (weak), huffy, aggrieved,
                 bad|ill|hot|short tempered, fed up, sick and tired, embittered (normal),
                 vengeful (normal), worked up (weak)]
    nouns: [anger, annoyance, irritation (weak), frustration, indignation, exasperation, vexation,
            displeasure, resentment, ire, temper (normal), bad|foul mood (normal), bad|foul temper,
            tantrum, impatience (weak), bitterness (weak), grudge (normal), rancour|rancor,
            pique (weak), pet peeve|hate, peeve (weak), gripe (weak), grumble (weak), ranting,
            agitation (weak)]
    verbs: [resent, sulk (normal), bristle (normal), lose one's temper|patience|cool|rag,
            take offence|offense|umbrage, bear|hold a grudge,
            feel cheated|used|wronged|disrespected, get cross, rant (normal), vent (faint),
            bitch (weak)]
    words: [in a huff, up in arms, hot under the collar, the last|final straw, had enough (normal),
            enough is enough, had it with, at the end of one's tether|rope, sick of,
            tired of (weak), how dare]
  - is: anger
    strength: intense
    adjectives: [furious, livid, enraged, outraged, incensed, apoplectic, hopping mad]
    nouns: [rage, fury, outrage]
    verbs: [fume, seethe, rage (normal), see red, hit the roof|ceiling, blow one's top|stack,
            blow a fuse|gasket, fly off the handle, fly|get|fall into a rage|temper|passion|fury,
            go ballistic|berserk|spare, foam at the mouth, throw a fit (normal)]
    words: [blood boiled|boils|boiling, blood was|is boiling]
  - is: anger
    strength: intense
    sense: felt
    verbs: [have a fit (normal)]
  - is: anger
    affects: object
    verbs: [anger, annoy, irritate (normal), infuriate, enrage, exasperate, frustrate, madden, vex,
            irk, rile, nettle (weak), gall (weak), rankle, displease, outrage, offend (normal),
            antagonise|antagonize (normal), bother (weak), bug <person>, tick _ off (weak),
            wind _ up (faint), get on|upon one's nerves, get under one's skin, get one's goat,
            drive _ mad|crazy|nuts|insane|bonkers|distracted, drive _ up the wall,
            make one's blood boil, rub _ the wrong way, try|test one's patience, push one's buttons]
  - is: anger
    affects: writer
    adjectives: [annoying, irritating, infuriating, frustrating, maddening, exasperating, galling,
                 aggravating (normal), irksome, vexing, vexatious, enraging, outrageous (normal),
                 unacceptable (normal), intolerable (normal), insufferable (normal),
                 inexcusable (normal), unforgivable (normal), tiresome (weak), ridiculous (normal),
                 ludicrous (normal), preposterous (normal), absurd (weak)]

  # The body in anger
  - is: anger
    weight: normal
    verbs: [scowl, glower, glare (weak), frown (weak), grumble, huff (weak), pout (weak),
            clench one's fist, clench|grit|gnash|grind|bare one's teeth, stamp|stomp one's foot,
            slam the door|phone, storm out|off, bang|thump|pound the table, look daggers,
            roll one's eyes (weak), knit one's brow (weak)]
    nouns: [scowl, frown (weak), dirty|black look]
    words: [through gritted|clenched teeth, eyes flashed|flashing|blazed|blazing]

  # Envy
  - is: envy
    adjectives: [envious, jealous, covetous, green eyed (weak)]
    nouns: [envy, jealousy, sour grapes]
    verbs: [envy, begrudge, grudge (normal), covet (weak)]
    words: [green with envy]

  # Hatred and contempt
  - is: hatred
    verbs: [hate (normal), detest, loathe, despise, abhor, abominate, dislike (normal),
            disdain (normal), scorn (normal), disapprove (weak), deplore (normal)]
    nouns: [hate (normal), hatred, loathing, contempt (normal), disdain, scorn (normal),
            dislike (normal), abhorrence, antipathy, aversion (normal), animosity (normal),
            enmity (normal), disapproval (weak)]
    adjectives: [contemptuous (normal), scornful (normal), disdainful (normal)]
    words: ["can't|couldn't stand|abide (normal)", cannot stand|abide (normal),
            could not stand|abide (normal)]
  - is: hatred
    affects: writer
    adjectives: [hateful, detestable, despicable, contemptible, odious, abhorrent, abominable,
                 deplorable (normal), reprehensible, obnoxious (normal), execrable]

  # Disgust
  - is: revulsion
    adjectives: [disgusted, nauseous (normal), queasy (normal), squeamish (normal)]
    nouns: [disgust, revulsion, repulsion (normal), repugnance, distaste, nausea (weak)]
    verbs: [recoil (weak), grimace (weak), wrinkle|pinch one's nose, turn up one's nose,
            want to vomit|puke|barf, want to throw up, feel like vomiting|puking,
            lose one's appetite (weak)]
    words: [stomach turned|turns|churned|heaved, skin|flesh crawled|crawls|crept,
            sick to one's stomach, bad|nasty taste in one's mouth]
  - is: revulsion
    affects: object
    verbs: [disgust, revolt <person>, repulse (normal), repel <person>, nauseate, sicken (weak),
            appal|appall, gross _ out, turn one's stomach, make _ sick,
            make one's skin|flesh crawl|creep, scandalise|scandalize (normal)]
  - is: revulsion
    affects: writer
    adjectives: [disgusting, revolting, repulsive, repugnant, repellent (weak), nauseating,
                 sickening, loathsome, vile, gross (normal), stomach churning|turning, distasteful,
                 off putting (normal), appalling (normal), disgraceful (normal), sordid (normal),
                 disturbing (weak), grotesque (normal), unsavoury|unsavory (normal)]

  # The same words, where no one feels anything
  - is: plain
    nouns: [panic button, nervous system, mad cow, gag order|reel,
            gross income|profit|margin|weight|pay|salary|revenue|sales|tonnage|amount,
            gross domestic|national product, skin|eye irritation, insect repellent]
    words: [all the rage, "i'm afraid not", "don't worry", do not worry, no worries, not to worry,
            as far as i am concerned, to whom it may concern]
