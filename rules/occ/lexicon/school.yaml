# School and university: tests, marks, getting in, getting through and dropping out.

classes:
  grade: {is: thing}

entries:
  # Tests and courses
  - is: [ordeal, test]
    weight: faint
    nouns: [exam, examination, final exam|examination, finals, midterm, oral exam|examination, viva,
            entrance exam|examination|test, driving test|exam, road test, theory test, bar exam,
            interview, job interview, audition, tryout, try out, presentation,
            thesis defence|defense]
  - is: test
    nouns: [test, quiz, assessment, evaluation, inspection, audit, appraisal, resit, retake, mock,
            practical, gcse, a level, baccalaureate, matriculation, course, class, subject, module,
            lesson, lecture, tutorial, programme, program, study, studies, training, practicum,
            first|second|third|final year, school year, probation period, probationary period,
            maths, math, mathematics, algebra, calculus, statistics, physics, chemistry, biology,
            anatomy, physiology, geography, economics, psychology, bootcamp, boot camp, alevel,
            matric, ielts, toefl, gre, gmat, mcat, lsat, nclex, prelim, prelims, mid term,
            end of year exam, placement test, aptitude test, fitness test, dictation, accounting,
            accountancy, biochemistry, pharmacology, pathology, sociology, philosophy]
  - is: grade
    nouns: [grade, mark, score, result, gpa, report card, school report, transcript]

  # Set work
  - is: task
    nouns: [task, homework, assignment, coursework, essay, paper, term|research paper, thesis,
            dissertation, project, report, revision, exercise, worksheet, portfolio, experiment,
            research, article, novel, draft, chore, errand, housework, laundry, shift, mission,
            challenge, workout, renovation, tax return, to do list]

  # Qualifications
  - is: prize
    nouns: [degree, diploma, certificate, certification, qualification, accreditation, licence,
            license, driving|driver licence|license, drivers licence|license, doctorate, phd,
            masters, mba, bachelors, bachelor|master degree, credential, school|university place,
            place at university|college|school, chartership, masters degree, bsc, msc, nvq, hnd,
            ged, btec]
  - is: [acceptance, prize]
    nouns: [scholarship, bursary, studentship, research grant, full ride, acceptance letter,
            letter of acceptance|admission, unconditional|conditional offer, offer letter,
            letter of offer, admission letter, place offer]

  # Passing
  - is: success
    verbs: [pass <test> (strong), <person> pass (weak), pass with (weak), pass first time,
            get through <test>, clear <test>, ace, nail <test|task>, smash <test>, crush <test>,
            sail|breeze through, scrape through, scrape pass, make the grade, top class, come top,
            graduate (strong), matriculate (weak), qualify as, defend thesis|dissertation,
            finish|complete school|university|college|uni,
            finish|complete degree|phd|masters|doctorate|apprenticeship,
            get|achieve|receive|earn first class, graduate <school> (strong), answer _ correctly,
            get _ right (weak), pass <prize> (strong), pass one's probation,
            <person> pass <test|prize> (strong),
            get|earn|obtain|receive|gain|collect|achieve <prize>,
            get|receive|achieve|earn|score|obtain top|full mark, get through to next round,
            make honour|honor roll, pass everything, get|receive|achieve distinction|merit,
            become doctor|nurse|teacher|lawyer|engineer|pilot|professor|officer|vet|manager,
            become qualified|certified|fluent, get into oxford|cambridge|harvard|stanford|yale|mit,
            go|move up to division|league, move up class|grade|set|level (weak), clear entrance,
            name be on|in list (weak), see one's name on|in list, find one's name on|in list,
            defend phd|doctorate, pass out top, pass out from, finish top|first,
            earn one's wing|stripe|belt|badge, get one's wing|stripe|belt|badge,
            get certified|licensed|chartered|accredited|qualified,
            complete training|qualification|certification,
            put oneself through school|college|university,
            go back to college|university|study (faint), get highest|best|top (weak),
            improve one's grade|mark|score|time, raise one's grade|gpa,
            pass paper|semester|term|assignment|entrance (strong), pass in <test> (strong),
            pass with distinction|merit|credit|honour|honor (strong),
            secure first|second class|division|rank|position, stand first|second in,
            top list|school|university|batch|exam,
            obtain|secure|score good|high|excellent mark|grade|result (strong),
            get good|high|excellent mark|grade|result|score (strong), get first|second rank,
            get one's degree|diploma|licence|license (strong),
            receive one's degree|diploma|licence|license (strong)]
    nouns: [graduation (strong), graduation day|ceremony, convocation (weak),
            pass mark|grade (slight), passing grade,
            good|high|top|excellent|great|best|highest|full|perfect mark|grade|score,
            good|excellent|great|best|outstanding|amazing result, good report, distinction (weak),
            first class degree|honours|honors, honours|honors degree, honour|honor roll,
            dean's list, deans list, valedictorian, top|best student|pupil,
            correct|right answer (weak), prize giving|day, speech day, degree ceremony,
            cap and gown, good|high gpa, first division, great|fantastic report,
            glowing|excellent|great|good school report]
    words: [with flying colours|colors (strong), with distinction|honours|honors|merit, cum laude,
            top of the|my|his|her class, first in the|my|his|her class, straight a's, straight as,
            got an a, got a first, received an a, achieved a first, "2:1", all a's,
            achieved|earned|scored an a, getting an a, got all|straight as, got a b (weak),
            among the successful|selected|best|top|first, in the top ten|three|five|10|3|5,
            "4.0 gpa", with a 4.0, "got|scored 100 %"]

  # Getting in
  - is: acceptance
    verbs: [admit <person>, accept <person> (strong), offer _ place, give _ place (weak),
            accept _ into|onto (strong), enrol (faint), enroll (faint),
            accept one's paper|article|manuscript|abstract|story|poem]
    nouns: [admission (faint), admittance, acceptance (weak)]
  - is: acceptance
    affects: subject
    verbs: [get into <school|test|team>, get onto <test>, enter <school> (weak),
            get accepted (strong), get admitted, enter university|college (weak),
            get|win|gain|secure place, get first choice, enter at|into|in university|college,
            get|receive|win grant|funding, get|receive offer (faint),
            get into drama|art|law|medical|film|music school, get into programme|program,
            get|gain|secure|obtain admission (strong), get selected (strong),
            qualify for university|college|school, get through entrance,
            join university|college (faint), start one's study|degree (faint),
            get scholarship|bursary|fellowship (strong)]

  # Failing
  - is: failure
    verbs: [fail <test> (strong), flunk (strong), bomb <test>, fluff <test>, blow <test|chance>,
            do badly|poorly|terribly, perform badly|poorly, score badly|poorly|low, underperform,
            underachieve, resit (weak), retake <test> (weak), repeat year|grade|class|course|exam,
            fall behind, lag behind, <person> drop out, drop out of <school|test>, flunk out,
            fail out, come bottom, lose mark,
            fail paper|year|grade|form|standard|semester|term|assignment|thesis|essay (strong),
            fail in <test> (strong), get|score|obtain low|poor|bad mark|grade|score|result,
            miss cut off|cutoff, lose scholarship|seat|year, repeat semester|term|module|subject,
            get held back, get supplementary, discontinue study|course,
            leave school|university|college without]
    nouns: [bad|poor|low|failing|terrible|lowest|worst|disappointing mark|grade|score,
            bad|poor|terrible|disappointing result, bad report, poor performance, fail, dropout,
            rejection letter|email, supplementary exam (weak), third class (faint),
            poor academic performance, unsatisfactory result|grade|mark]
    words: [bottom of the class, got an f, got a d, name was missing]
  - is: ousting
    verbs: [expel <person>, suspend <person>, rusticate, hold _ back year, disqualify]
    nouns: [expulsion, disqualification]

  # Moving up
  - is: success
    verbs: [make it to|into <test|school|team|contest>, get|obtain first division,
            pass grade|form|standard|year]
    nouns: [clear pass, first rank, first class mark|result, higher mark|grade|score (weak)]

  # A child's first days
  - is: success
    sense: growing
    weight: weak
    verbs: [<family|child> start school|nursery|kindergarten|university|college|uni,
            <family|friend> come out as]

  # Harmless phrases
  - is: plain
    verbs: [pass <place|time>, pass by|beside|through|along|round|past,
            pass <belonging|food|vehicle>, pass salt|ball|note|message|bottle|plate|phone,
            pass time]
    nouns: [admission fee|price|charge|ticket, acceptance criterion|criteria|test, graduate student]
