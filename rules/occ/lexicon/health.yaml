# Illness, its treatment and its end; pregnancy and its loss.

classes:
  crisis:    {is: [danger, illness], matter: injury}    # sudden, so feared more than mourned
  growth:    {is: grave-illness}              # a lump or tumour, which can be benign
  treatment: {is: ordeal}
  screening: {is: ordeal}                     # a scan or test, which can come back clear

entries:
  # Being ill
  - is: illness
    verbs: [fall ill|sick, take ill, be taken ill, come|go down with, ail, sicken with,
            infect (weak), catch <illness>, suffer from, get sick|ill, become sick|ill,
            lose sight in, feel off|rough|faint, run a fever|temperature, cough (faint),
            sneeze (faint), wheeze (weak), test positive, relapse, flare up (weak), diagnose with,
            waste away, lose one's voice, diagnose (weak), deteriorate (weak),
            need surgery|operation (weak), go into hospital (weak), temperature rise|spike|soar|hit,
            have temperature, take to one's bed, be confined to bed,
            be admitted to hospital|ward|icu, be laid up, fall prey to <illness>,
            be struck down by|with, battle <illness>, live with <illness> (weak),
            be on medication (faint), lose one's hair (weak), need transplant|dialysis|oxygen]
    nouns: [illness, sickness, disease, ailment, malady, affliction, infirmity, disorder (weak),
            syndrome (weak), infection, symptom (weak), diagnosis (weak), relapse, flare up,
            complication (weak), side effect (weak), ill|poor|bad|failing health, sickbed,
            sick leave, health problem|issue|condition|trouble, medical condition|problem|issue,
            heart condition|problem|trouble, chronic condition, disability (weak),
            high fever (normal), bad reaction]
    adjectives: [ill, sick (weak), unwell, poorly (weak), sickly, ailing, feverish, bedridden,
                 housebound, frail (weak), infirm, dizzy (weak), lightheaded, light headed,
                 delirious, contagious (weak), infectious (weak), incapacitated, emaciated,
                 malnourished, dehydrated (weak), allergic (faint), inflamed (weak), seasick,
                 carsick, diabetic (weak), anaemic (weak), anemic (weak), asthmatic (weak),
                 epileptic (weak), hiv positive, terminal (weak)]
    words: [something wrong with (weak), under the weather, off sick, off colour, out of sorts,
            laid up, in a bad way]

  # Illnesses by name. Reference works name them too, so most are weak.
  - is: illness
    weight: weak
    nouns: [flu, influenza, fever, high temperature, bad|heavy|head|common cold, cough, bronchitis,
            tonsillitis, sinusitis, laryngitis, conjunctivitis, virus, stomach bug, tummy bug,
            gastroenteritis, norovirus, measles, mumps, chickenpox, chicken pox, shingles,
            whooping cough, glandular fever, asthma, allergy, hay fever, eczema, psoriasis, acne,
            rash, ulcer, hernia, gallstone, kidney stone, arthritis, rheumatism, gout, osteoporosis,
            diabetes, epilepsy, anaemia, anemia, hypertension, high blood pressure, jaundice,
            indigestion, heartburn, constipation, vertigo, dizziness, tinnitus, cataract, glaucoma,
            blindness, deafness, hearing loss, memory loss, lupus, fibromyalgia, endometriosis,
            colitis, inflammation, obesity, malnutrition, dehydration, tooth decay, herpes,
            syphilis, gonorrhoea, gonorrhea, chlamydia, std, venereal disease, coeliac disease,
            celiac disease, crohn's, thyroid problem]
  - is: illness
    nouns: [dementia, alzheimer, alzheimers, parkinsons, senility, multiple sclerosis, paralysis,
            cystic fibrosis, muscular dystrophy, cerebral palsy, birth defect, food poisoning,
            serious|severe handicap|disability (strong)]

  # The mind
  - is: illness
    verbs: [lose one's mind|memory|sight|hearing, go blind|deaf|insane, hallucinate (weak),
            health deteriorate|decline|fail|worsen, get worse (weak), get weaker,
            take turn for the worse]
    nouns: [mental illness|breakdown, mental health problem|issue|crisis, nervous breakdown,
            psychosis, schizophrenia (weak), bipolar disorder (weak), ptsd, anorexia, bulimia,
            eating disorder, hallucination (weak), delirium (weak), dependency (faint),
            mental decline]

  # Illness that can kill
  - is: growth
    nouns: [tumour, tumor, lump (weak), cyst (weak), polyp (weak), lesion (weak), malignancy,
            brain tumour|tumor (strong), suspicious mole]
  - is: grave-illness
    nouns: [cancer, leukaemia, leukemia, lymphoma, melanoma, carcinoma, sarcoma, metastasis,
            heart disease, stroke (weak), aneurysm, embolism, thrombosis, blood clot,
            kidney|liver|organ|renal failure, cirrhosis, sepsis, septicaemia, blood poisoning,
            meningitis, pneumonia, appendicitis, peritonitis, hepatitis (weak), tuberculosis (weak),
            malaria (weak), cholera, typhoid (weak), dengue (weak), ebola, rabies, tetanus (weak),
            polio (weak), smallpox (weak), anthrax, leprosy (weak), hiv (weak), sars, covid (faint),
            coronavirus (faint), bird|swine|avian flu, superbug, salmonella (weak), emphysema,
            gangrene, hypothermia, heatstroke, heat stroke, coma (strong), life support,
            intensive care, icu, ventilator (weak), overdose,
            terminal|serious|grave|fatal illness (strong), critical|serious condition,
            heart failure (strong)]
    verbs: [have|suffer a stroke (strong), overdose, metastasise, metastasize, fight for life,
            take a turn for worse, <illness> spread, <illness> return, <illness> come back,
            <illness> worsen, mole change|grow|bleed, catch|contract serious|deadly disease,
            find shadow|mass|growth on|in]
    adjectives: [malignant, cancerous, incurable, inoperable, untreatable, comatose,
                 seriously|critically|gravely|dangerously ill (strong), life threatening (strong)]
    words: [aids, at death's door, between life and death, touch and go,
            changed shape|colour|color (faint)]

  # Sudden crises
  - is: crisis
    verbs: [faint, pass out, black out, keel over, <person|animal> collapse, lose consciousness,
            convulse, have a fit (weak), stop breathing (strong), gasp for air|breath,
            fight|struggle for breath, struggle to breathe, <person|body> turn|go blue,
            hyperventilate, go into shock, <body> stop beating, rush to hospital,
            rush _ to emergency, resuscitate, foam at mouth, call ambulance, call|dial 911|999|112,
            spit|vomit|pass blood, oxygen|saturation|pulse drop|fall, blood pressure drop,
            go limp|floppy|rigid, <person> turn purple, swallow battery|coin|bleach|pill (weak),
            rush _ to hospital, take _ to emergency|er, find|feel|discover lump,
            heart stop|race|pound (weak), heart start beating|racing|pounding, heart beat fast,
            <baby> stop moving, feel chest tighten, lose feeling in, go numb (weak), cough blood,
            chest tighten, arm|face go numb, slur one's word (weak),
            find something on scan|mammogram, have trouble breathing, lip|face|throat swell,
            wheeze badly]
    nouns: [seizure, convulsion, epileptic fit|attack, asthma attack, allergic reaction,
            anaphylaxis, anaphylactic shock, chest pain, palpitation, shortness of breath,
            breathing difficulty, difficulty|trouble breathing, fainting fit|spell,
            health|cancer|pregnancy scare, medical emergency, alcohol poisoning,
            blocked airway|artery, collapsed lung, burst appendix, ambulance (weak),
            emergency room (weak), cpr (weak), defibrillator (weak), breathing problem,
            emergency admission, febrile convulsion|seizure, head wound, irregular heartbeat,
            heart murmur (weak), abnormal result|cell|scan|smear, tight chest, tightness in chest,
            tingling (faint), blood in urine|stool, heart defect, shadow on lung|scan,
            raised marker|level (faint), blurred vision (weak), racing heart, night sweat (faint),
            heart attack (strong), cardiac arrest (strong)]
    adjectives: [unconscious, <person|animal> unresponsive, breathless (weak),
                 short|out of breath (weak)]
    words: [not breathing (strong), "n't breathing (strong)", reduced movement|movements]
  - is: safeguard
    verbs: [breathe]

  # Being treated
  - is: illness
    weight: weak
    verbs: [hospitalise, hospitalize, admit _ to hospital, take _ to hospital, end up in hospital,
            quarantine, self isolate, catch|get|contract|have covid|coronavirus (normal),
            visit _ in hospital, visit _ in hospice (normal), visit _ at hospital]
    nouns: [hospital (faint), hospitalisation, hospitalization, ward (faint), quarantine,
            chemotherapy, chemo, radiotherapy, dialysis, nursing|care home (faint),
            psychiatric|mental hospital, wheelchair (faint), clinic (slight), medication (faint),
            stent, pacemaker, feeding tube, drip (slight), oxygen tank, surgery ward, a and e,
            casualty department]
    words: [in hospital, in the hospital]
    adjectives: [gaunt, paralysed, paralyzed, wheelchair bound]
  - is: treatment
    verbs: [operate on, go under knife, anaesthetise, anesthetize, sedate (faint),
            amputate (normal), pull tooth, draw blood (faint), operate <person|pet>,
            take|wheel _ to|into theatre|theater|surgery,
            remove one's tonsil|appendix|tooth|kidney|breast|gallbladder,
            have tonsil|appendix|tooth out]
    nouns: [operation, surgery, open heart surgery (normal), brain|heart|emergency surgery (normal),
            operating theatre|theater|room|table, transplant, bypass (faint), transfusion,
            mastectomy, hysterectomy, caesarean, cesarean, c section, anaesthetic, anesthetic,
            anaesthesia, anesthesia, injection (faint), needle (faint), jab (faint),
            syringe (faint), root canal, tooth extraction, wisdom tooth (faint),
            dental treatment|work (faint), medical procedure, hospital|doctor appointment (faint),
            lumbar puncture, spinal tap, emergency caesarean|cesarean|operation (normal),
            emergency c section (normal), emergency vet (normal), dentist chair]
    words: [to the dentist, at the dentist, to the vet (faint), to the doctor|doctors (faint)]
  - is: screening
    nouns: [biopsy, scan (faint), mri, ct scan, x ray (faint), ultrasound (faint), mammogram,
            colonoscopy, endoscopy, smear test, pap smear, blood|covid|hiv|pcr test,
            medical test|examination|exam|result, checkup (faint), check up (faint), prognosis,
            pregnancy test (faint), ecg, ekg, angiogram, amniocentesis, genetic test, hospital test,
            brain scan, screening result, test result (faint), lateral flow, lateral flow test]

  # Getting better
  - is: deliverance
    verbs: [recover, recuperate, convalesce, get better|well, feel better, pull through (strong),
            bounce back, regain consciousness (strong), <person> come round|around (weak),
            wake from coma, come out of coma|hospital, leave hospital, get out of hospital,
            discharge <person>, discharge|release _ from hospital, come home from hospital,
            beat <illness> (strong), shake off <illness>, get over <illness>, fight off <illness>,
            walk again, turn the corner (weak), stabilise (weak), stabilize (weak),
            <illness> go away, <illness> wear off, <illness> pass, <screening> go well,
            recover from <illness> (strong), stop hurting|bleeding|aching, fever break,
            pain ease|stop|subside|go, start breathing, respond well, <illness> shrink,
            walk unaided, walk without stick|crutch|frame, open one's eye (faint),
            get one's strength|appetite|voice back, ring the bell (faint), be back at work (faint),
            be allowed home, come off life support, move out of intensive care,
            <illness> ease|lift|improve, <illness> disappear|stop, <illness> be gone]
    nouns: [recovery, full|speedy recovery (strong), remission (strong), convalescence,
            recuperation, clean bill of health (strong), pain relief (weak)]
    adjectives: [cancer free (strong), pain free, painless (weak), healthy (weak)]
    words: [on the mend, out of the woods, back on one's feet, fit and well, feeling well (weak),
            born healthy|safely (strong), right as rain, in stable condition,
            going to be ok|okay|fine|alright, doing fine|better|great (weak),
            much better now (weak), back to his|her|my old self, good as new, out of hospital,
            out of the hospital, out of intensive care, home from hospital, home from the hospital,
            out of surgery (weak)]
  - is: deliverance
    weight: faint
    verbs: [vaccinate, immunise, immunize]
    nouns: [vaccine, vaccination, painkiller, remedy]

  # Treatment that works
  - is: deliverance
    verbs: [respond to treatment, come out of surgery, make it through surgery|operation|night,
            <treatment> go well (strong), <treatment> succeed, get vaccinated|jabbed (weak),
            get|have|receive vaccine|vaccination|booster (weak),
            get|have|receive covid|coronavirus|flu vaccine|vaccination|jab,
            vaccinate against|from covid|coronavirus, come home from vet|surgery,
            wake up from|after surgery|operation|anaesthetic, come through <treatment> (strong),
            get tooth out, finish chemo|chemotherapy|treatment|radiotherapy (strong),
            come off medication|ventilator, get cast|plaster|stitches off|out,
            <treatment> be success (strong), <treatment> work, <treatment> be over,
            <treatment> go smoothly|fine|ok (strong),
            medication|medicine|antibiotic|painkiller|tablet work|help,
            medication|medicine|antibiotic|painkiller kick in]
    nouns: [cure, antidote (weak), successful operation|surgery|treatment]
    adjectives: [treatable, curable, <treatment> successful (strong)]

  # Tests that find nothing
  - is: deliverance
    verbs: [test negative (strong), come back negative|clear|normal|clean|benign|fine (strong),
            come out negative|clear (strong), misdiagnose (faint), rule out <illness> (strong),
            <illness> clear, give _ all clear (strong)]
    nouns: [all clear (strong), negative test|result,
            negative covid|pcr|hiv|pregnancy test (strong), clear scan|result|test (strong),
            normal result|scan, negative lateral flow (strong), strong|healthy heartbeat]
    adjectives: [benign (strong), non cancerous (strong), noncancerous (strong),
                 <screening> negative (strong), <screening> clear (strong), <screening> normal]
    words: [nothing serious, nothing wrong with, nothing was wrong|broken, not serious,
            "n't serious", result|results|test|tests was|were negative|clear|normal|fine (strong),
            no sign|signs|trace of cancer|disease (strong), not pregnant (weak),
            "n't pregnant (weak)", completely|perfectly healthy,
            only a scratch|sprain|bruise|cold|cyst, just a scratch|sprain|bruise|cold|cyst]

  # Pregnancy and birth, when they go wrong
  - is: death
    verbs: [miscarry, lose pregnancy]
    nouns: [miscarriage, stillbirth, still birth, ectopic pregnancy, pregnancy loss, cot|crib death]
    adjectives: [stillborn]
    words: [no heartbeat (strong)]
  - is: hardship
    nouns: [infertility, abortion (weak), childlessness, termination of pregnancy, failed ivf]
    adjectives: [infertile]
    verbs: [have termination, terminate pregnancy, abort baby|pregnancy|child, ivf|treatment fail,
            struggle to conceive, try for baby (faint)]
  - is: ordeal
    verbs: [go into labour|labor, miss one's period]
    nouns: [contraction (faint), unwanted|unplanned pregnancy (normal), late|missed period,
            premature birth|baby|labour|labor (normal), labour|labor pain, preeclampsia (normal),
            suspicion of pregnancy (normal), teenage pregnancy, high risk pregnancy (normal),
            difficult birth|labour|labor|delivery (normal), long|early labour|labor,
            forceps (faint), induction of labour|labor, breech (faint), neonatal unit (normal),
            nicu (normal), incubator (faint)]
    words: [might|could|may be pregnant (normal), period was|is late (normal)]
    adjectives: [born premature|prematurely|early]

  # Illness that will not be cured
  - is: [hardship, illness]
    nouns: [terminal cancer|diagnosis|disease (strong), stage 4|four cancer (strong),
            advanced cancer, degenerative disease|condition, chronic illness|pain|disease (weak),
            incurable disease|illness|cancer]
    verbs: [<grave-illness> be back (strong), <grave-illness> come back (strong),
            <grave-illness> return (strong), spread to bone|liver|brain|lung (strong),
            stop treatment, give _ month|week to live (strong), run out of option]

  # What illness takes away
  - is: hardship
    words: [never walk|play|run|dance|work|drive again, shadow of his|her former self,
            too old to (weak), too weak|frail|ill|sick to (weak)]
    nouns: [career ending injury]
    verbs: [memory go|fade|fail, sight|hearing go|fade|fail (weak),
            treatment|chemo|medication stop working (strong), go downhill fast]

  - is: plain
    nouns: [operating system, stroke of genius, brush stroke, lump sum, sugar lump,
            hearing|visual aid, cough syrup|mixture, tropic of cancer, data|disaster recovery,
            health insurance|care]
