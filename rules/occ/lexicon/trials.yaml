# Trials to be faced: speaking up, being tested, waiting to hear, and starting among strangers.

entries:
  # Before an audience
  - is: ordeal
    sense: trial
    verbs: [speak in public, speak|talk|sing|perform|present|read|dance|recite in front of <person>,
            stand|get up in front of, stand in front of class|crowd|audience|group, speak publicly,
            give|make|deliver|do speech|presentation, present to <person> (weak),
            lead|chair meeting (faint), go|step|walk on|onto stage, address crowd|audience|meeting,
            introduce oneself (faint), teach first class|lesson, give|deliver talk (weak),
            present in front, give evidence, perform|sing|speak before,
            speak|sing|perform|present in front of class|everyone|school]
    nouns: [public speech|performance, stage fright (normal), oral presentation|test,
            opening night (faint)]
    words: [all eyes on me]

  # Before a test
  - is: ordeal
    sense: trial
    verbs: [sit|take|write|face exam|examination (faint), go for|into|to interview|exam|audition,
            attend interview (faint), call _ into|to office, send for <writer>, call in <writer>,
            go to|before headmaster|headteacher|principal|judge]
    words: [before the|an|my|our exam|exams|examination|examinations (normal),
            before the|an|my|a test|interview|operation|audition (normal),
            before the|a|my race|match|competition|performance|final,
            before exams|examinations|tests (normal), before an important|big|first|final,
            exam|test|interview|operation|surgery|viva is tomorrow|today (normal),
            exam|test|interview|operation|surgery|viva tomorrow (normal), due tomorrow (faint),
            due in an hour]
    adjectives: [unprepared, underprepared, ill prepared]

  # Waiting to hear
  - is: ordeal
    sense: trial
    verbs: [wait for|on result|outcome|decision|verdict (normal),
            await result|outcome|decision (normal), wait to hear (normal), wait by phone,
            open|check one's result, expect result, wait up for, call _ back for test|scan,
            ask _ to come in, discuss result|scan, refer _ to specialist|hospital|oncologist,
            send _ for test|scan, visa|contract|lease|permit expire (weak),
            visa|contract|lease|permit run out,
            announce layoff|redundancy|cut|restructuring (normal),
            do|run|need|want more|further test, keep _ in overnight, keep _ in for observation,
            doctor|vet|hospital run test, result come out, speak to hundred|thousand|crowd|audience]
    nouns: [results day, declaration|announcement|publication|release of result, long wait (faint),
            suspense, uncertainty, uncertain future (normal), further test|investigation,
            restructuring (faint), job insecurity (normal),
            rumour|rumor of layoff|redundancy (normal)]
    adjectives: [unsure (faint), uncertain (faint)]
    words: [not know what would|will|might happen|follow (normal),
            "n't know what would|will|might happen (normal)", not knowing what|if|whether|where,
            not know what to expect (normal), "n't know what to expect (normal)",
            no idea what to expect (normal), not know what to do (faint),
            "n't know what to do (faint)", not sure what|if|whether (faint), no news|word from|of,
            results were|are out|due, before the|my results (normal), what the future holds,
            up in the air, hanging in the balance (normal), my turn came (weak),
            still no answer|news|word|reply (weak), still have no answer|news (weak),
            straight to voicemail]

  # Starting among strangers
  - is: ordeal
    sense: trial
    weight: faint
    nouns: [first day at|of|in school|work|college|university|job, first day back,
            first lesson|shift|flight|lecture, driving lesson, blind date, deep end]
    words: [not knowing anybody|anyone (weak), knew nobody (weak), knew no one (weak),
            not know anybody|anyone (weak), "n't know anybody|anyone (weak)", never done before,
            no experience, no previous experience]
    verbs: [start new job|school]

  # Unwelcome talks
  - is: ordeal
    sense: trial
    words: [we need to talk, wanted to see me (faint)]
    nouns: [difficult conversation]

  # Ventures with some risk in them
  - is: ordeal
    sense: venture
    weight: slight
    verbs: [sail, dive, ski, canoe, kayak, raft, surf, snowboard, gallop, hitchhike,
            jump from|off (faint), dive from|off (faint), ride motorbike|motorcycle,
            go on ride (faint), take off in, cross river|bridge|border (faint),
            learn to drive (faint), go climbing|diving (faint), swim out (faint)]
    nouns: [mountaineering (faint), skiing, diving, springboard (faint), takeoff (faint),
            glacier (faint), checkpoint (faint), border control (faint), police car|station (faint),
            theme park ride (faint)]
    words: [first time i flew|drove (weak), first time on a plane (weak),
            first time flying|driving (weak)]
