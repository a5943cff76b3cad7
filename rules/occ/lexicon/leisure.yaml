# Leisure: holidays, parties, outings, pastimes and rest.

entries:
  # Holidays and outings
  - is: [pleasure, occasion]
    weight: weak
    nouns: [holiday (faint), vacation (faint), getaway, mini|city|spring break, weekend away,
            day trip|out|off, night out, time|week off, road trip, trip (slight), excursion, outing,
            cruise, safari, picnic, summer|school holiday|vacation, summer camp,
            camping|boat|fishing|ski trip, gap year, sabbatical, staycation, adventure, sightseeing,
            dream holiday|vacation|trip, spa day, trip|holiday of lifetime]
  - is: [pleasure, place]
    weight: faint
    nouns: [beach, seaside, resort, spa, zoo, aquarium, circus, funfair, fairground,
            theme|amusement park, water park, theatre, theater, disco, nightclub, countryside,
            campsite, hot tub]
  - is: pleasure
    weight: weak
    verbs: [go on holiday|vacation (normal), book holiday|vacation|trip, travel abroad (faint),
            go abroad (faint), travel the world, whisk _ away, sunbathe, explore (faint), sightsee,
            go camping|hiking|fishing|sailing|skiing|swimming,
            go dancing|skating|surfing|bowling|clubbing, go for walk|swim|ride|stroll (slight),
            stroll (faint), eat|dine out, go to see show|musical|play|band|production,
            watch sunset|sunrise, swim in sea|ocean|lake (faint), swim with dolphin,
            spend day at (faint), go away for weekend,
            go diving|snorkelling|snorkeling|kayaking|cycling (faint),
            go on tour|trip|cruise|excursion|safari, go to disney|disneyland,
            travel around|round|through (faint), take _ to zoo|beach|park|cinema|fair|seaside,
            go out for meal|dinner|drink|lunch (faint), see sea|ocean (faint),
            spend holiday|vacation (faint), book flight|cruise|getaway|villa,
            book week|fortnight|weekend|night in, jet off, head off to (faint),
            hit the beach|slopes, pack for holiday|trip, count down to (faint), go on honeymoon,
            go glamping|backpacking|interrailing, check into hotel|spa|resort (faint),
            soak in bath|tub, see dolphin|whale|seal|otter|puffin|penguin,
            spot dolphin|whale|seal|otter|puffin, ride horse|pony (faint), go riding,
            feed duck|animal (faint), walk along beach|coast|river|shore, see northern lights,
            stargaze, watch firework, go for picnic|hike (faint), go to theme|water park,
            school break up, get to see|meet|go|spend (faint)]
    nouns: [weeks|fortnight off, long weekend (faint), city trip, beach holiday|day,
            breakfast in bed, afternoon tea (faint), festival ticket,
            first swim|barbecue|snowdrop|swallow (faint), hammock (faint), sun lounger (faint),
            holiday booking]
    words: [off for the summer|week|holidays (faint), off work for (faint),
            in the sunshine|sun (faint), under the stars (faint), by the pool (faint),
            sun is|was out (faint)]

  # Parties and feasts
  - is: [pleasure, occasion]
    nouns: [party (slight), birthday (faint), birthday party|celebration|dinner|meal|cake (weak),
            celebration, festivity, festival (weak), carnival (weak), fiesta, gala (weak),
            banquet (weak), feast (weak), parade (faint), prom (weak), barbecue (faint),
            bbq (faint), dinner|house|garden|tea party (weak), hen|stag do|night|party,
            bachelor|bachelorette party, christmas (slight), christmas party|dinner,
            christmas day|eve|morning (faint), easter (faint), thanksgiving (faint), eid (faint),
            diwali (faint), hanukkah (faint), new year's eve (faint), firework (faint),
            concert (weak), live music (weak), music festival, recital (faint), premiere (faint),
            karaoke (weak), movie|film|game night, stage show|production (faint), disneyland (weak),
            disney (faint), meal out (weak), day at the beach|seaside, street|block party]
  - is: pleasure
    verbs: [celebrate (strong), party (faint), throw _ party,
            organise|organize|arrange|host party (weak), raise glass, drink toast, pop champagne,
            feast (weak), revel, make merry, paint the town red, let one's hair down, live it up,
            open|unwrap present|gift,
            turn eighteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred (faint),
            turn 18|21|30|40|50|60|70|80|90|100 (faint), blow out candle, cut cake,
            sing happy birthday, toast <person>, open champagne|bubbly|prosecco,
            crack open bottle|beer|champagne, decorate tree, dance night away (strong),
            dance until|till, dance all night]
    nouns: [champagne (faint), confetti (faint), merrymaking, revelry]
    adjectives: [festive (weak), celebratory]

  # Fun
  - is: pleasure
    verbs: [have fun (strong),
            have good|great|wonderful|lovely|nice|fantastic|amazing time|day|evening|night,
            have blast|laugh, have the time of one's life, amuse oneself, dance (faint),
            sing (faint), sing along (weak), frolic, romp (weak), splash about|around, joke (faint),
            crack joke (weak), play game|music|guitar|piano (slight), make music (weak),
            listen to music (faint), make one's day (strong), build snowman|sandcastle,
            tell joke (weak), hear joke (weak), build den|fort, go sledging|sledding|tobogganing,
            get ticket for|to (weak), have picnic|barbecue|bbq (weak), watch sun rise|set,
            watch sun come up, watch sun go down, sit by lake|sea|fire|river|pool (faint),
            sit in sun (weak), play in snow|sea|garden|park (weak), jump in puddle|wave (weak),
            pick strawberry|berry|flower (slight), come into bloom (weak), have snowball fight,
            laugh till|until, laugh all night|evening|day, be in stitches,
            mess about|around with (faint), fool|lark about|around (faint), sing one's heart out,
            jam with (faint), bake with (faint), play with toy|lego (faint)]
    nouns: [fun (weak), good time, real|special|little|rare treat, hobby (faint), pastime (faint),
            recreation (faint), entertainment (faint), playtime (weak), banter (faint), good news,
            best day|night|time|moment, happy|fond memory,
            favourite|favorite song|singer|film|movie|show|book|place|restaurant|artist (weak),
            snow day (weak), first snow (weak),
            lovely|perfect|beautiful|wonderful day|evening|weekend|afternoon,
            dream course|school|university|place|gig|role, own bed (faint),
            favourite|favorite treat|game|person (faint)]

  # Rest
  - is: pleasure
    strength: mild
    weight: weak
    verbs: [unwind, chill out, put one's feet up, take it easy, laze, bask, pamper, have lie in,
            sleep well, soak up the sun, curl up with, take break (faint)]
    nouns: [lie in, massage (faint), hot|warm|bubble bath (faint), good night's sleep,
            peace and quiet, lazy day|morning|afternoon, sunny day (faint), sunshine (faint)]
    adjectives: [leisurely (faint), restful, cosy, cozy, snug (faint), well rested]
    words: [some me time, time to myself]

  # Seeing and doing what one likes
  - is: pleasure
    weight: weak
    verbs: [go to concert|festival|gig|theatre|theater|fair|beach|zoo, see _ live (faint),
            see _ in concert, make _ laugh|smile, play football|soccer|tennis (faint),
            have _ to oneself (faint)]
    nouns: [campfire (faint), bonfire (faint), musical (faint), roller coaster (faint),
            hike (faint)]

  # Being let to do what one wants
  - is: pleasure
    weight: faint
    verbs: [allow _ to go|keep|stay|travel|study|join|come|visit|have, give _ permission,
            get permission, let _ keep|join|come|have, get go ahead (weak),
            get chance|opportunity to (weak), get day|week|afternoon off (weak)]

  # Harmless phrases
  - is: plain
    nouns: [third party, bank|public holiday, cruise control, round|business trip]
