# Sport, games and other contests: winning, scoring and losing.

entries:
  - is: contest
    nouns: [contest, competition, match, game, race, tournament, championship, league, cup final,
            world cup, final, semifinal, semi final, quarterfinal, quarter final, playoff, play off,
            qualifier, round, bout, derby, regatta, rally, relay, sprint, marathon, half marathon,
            ultramarathon, triathlon, decathlon, olympics, grand prix|slam, series, fixture,
            sports day, shootout, tiebreak, tie break, election, referendum, ballot, vote, poll,
            primary, debate, pageant, talent show, spelling bee, science fair, olympiad, hackathon,
            auction, bet, wager, case, court case, lawsuit, football, soccer, rugby, cricket,
            tennis, basketball, baseball, hockey, volleyball, netball, badminton, golf, chess,
            poker, video game, quiz night, pub quiz, gymkhana, swim meet, track meet, regionals,
            bake off, eisteddfod, fa cup, super bowl, champions league, premier league, parkrun,
            "10k", "5k", ironman]
  - is: [success, prize]
    nouns: [prize, medal, gold|silver|bronze medal, trophy, first|second|third|top|grand prize,
            first|1st place, second|third|2nd|3rd place (weak), rosette, blue ribbon, black belt,
            world|national|league title, world record, personal best|record, podium (weak)]
  - is: prize
    nouns: [title, crown, badge, lead]

  # Winning
  - is: success
    verbs: [win, win <contest|prize> (strong), triumph, prevail (weak), beat <foe|team>,
            <team> beat, beat _ at|in chess|tennis|game|match|race|final, defeat (weak),
            conquer (faint), vanquish, trounce, outplay, outrun (weak), outscore, outperform, outdo,
            outshine, outclass, outwit, outsmart, come in first, come out on top, take first place,
            take gold|silver|bronze|title, win gold|silver|bronze (strong), clinch, lift trophy|cup,
            retain|defend title, sweep the board, carry the day, take the lead (weak),
            break|set|beat|smash record, qualify (weak), qualify for,
            reach|make final|semifinal|playoff, get|go|make through to, advance to <contest>,
            make the team|squad|cut, cross the finish line, run|finish|complete marathon|triathlon,
            finish <contest>, complete <contest>, checkmate, level up, beat <contest>,
            go up to first|top|premier, win promotion, be through to, make it through to,
            progress to <contest>, book one's place (weak), top table|league|group,
            beat one's rival, finish on podium, win on penalty (strong), beat _ at (weak)]
    nouns: [win, victory (strong), triumph (strong), winner, champion, champ, victor, medallist,
            medalist, finalist, runner up (weak), record holder, comeback, clean sweep,
            landslide victory, man|woman|player of the match, mvp, lap of honour|honor, new record]
    adjectives: [victorious, triumphant, unbeaten, undefeated, winning (weak), record breaking]
    words: [came|come|coming|finished|finishing|placed|ranked|stood first|1st,
            came|come|coming|finished|finishing|placed|ranked second|third|2nd|3rd (weak),
            through to the final|finals|semis|semifinal]

  # Scoring
  - is: success
    verbs: [score (weak), score goal|try|point|touchdown|basket|century|winner|penalty,
            shoot|kick goal, save penalty, hit home run, hit bullseye, equalise (weak),
            equalize (faint), keep clean sheet, catch fish (weak)]
    nouns: [winning|decisive goal|point|shot, hat trick, home run, touchdown (weak), hole in one,
            slam dunk, bullseye, equaliser (weak)]

  # Losing
  - is: failure
    verbs: [lose <contest> (strong), lose to|against, <team> lose, lose out, get beaten (weak),
            come in last, crash|bow out, get knocked out (weak), get eliminated,
            concede goal|defeat, miss goal|penalty|shot, throw away lead, blow lead, suffer defeat,
            admit defeat, throw in the towel, get relegated, pull out of <contest> (weak),
            knock _ out in|of final|cup|round|tournament|competition|playoff,
            knock _ out in|of semi|quarter, go out in|of round|cup|tournament,
            lose on penalty (strong), miss out on medal|place|final|title,
            miss _ by point|mark|second, finish bottom|fourth (weak), go down to division,
            retire hurt|injured, sit on bench (faint), drop point (weak), lose by,
            lose in final|semifinal|round|minute, lose in extra time]
    nouns: [defeat, loser (weak), last place, losing streak|team|side, relegation, own goal,
            drubbing, rout]
    words: [came|come|coming|finished|finishing|placed last]
  - is: plain
    words: [came|come|coming|finished|finishing|placed last night|week|weekend|month|year|summer]
  - is: failure
    affects: object
    verbs: [relegate, eliminate <person>, knock out <team>, bench <person>, outvote, outbid, unseat,
            vote _ out|off, drop|cut _ from team|squad]

  - is: plain
    words: [in the first place]

  - is: acceptance
    verbs: [sign <person> (weak)]
