# Customers: what they complain of, and what they praise.

entries:
  # Getting no answer
  - is: obstacle
    verbs: [pass _ from one department|person to, pass _ around|back, pass _ from pillar to post,
            transfer <writer> (weak), keep _ on hold, keep _ on the phone, get cut off,
            cut _ off again, wait in all day, wait all day|morning|afternoon|evening|night,
            queue for hour|ages, hear nothing back, repeat oneself, explain _ again,
            escalate complaint, raise complaint|ticket|dispute, dispute charge,
            report _ to ombudsman, contact trading standards, leave a bad|negative review,
            wait _ hour|week|month for (weak)]
    nouns: [trading standards, ombudsman, small claims, chargeback,
            automated message|system|menu|response, hold music,
            third|fourth|fifth email|call|attempt|message|request|reminder, formal complaint,
            small|fine print (weak), technicality (weak)]
    words: [still no reply|response|refund|delivery|sign|word|update|engineer|parcel,
            still not fixed|working|resolved|received|arrived|delivered, i was promised|assured,
            we were promised|assured, want it back, sort this|it out (weak), as a paying customer,
            a loyal customer (weak)]

  # Poor goods and poor work
  - is: obstacle
    verbs: [<machine|clothing|delivery> break (weak), <machine|clothing|delivery> snap (weak),
            <machine|clothing|delivery> fall to pieces|bits, break after|within day|week|month|use,
            stop working after, arrive broken|damaged|cold|smashed|dented|empty|open,
            come broken|damaged|cold, leave _ in the rain, leave parcel|package (weak),
            deliver _ to the wrong, send the wrong item|size|part|order, get one's order wrong,
            forget one's order, <software> log _ out, <software> wipe, <software> delete,
            <software> lose, <software> restart (weak), <machine> die on,
            <machine> eat|swallow card|money|coin, <clothing> shrink, bodge, botch job|repair,
            lose one's booking|reservation|order|paperwork, leave _ half done|finished,
            miss item|part, make _ worse (weak), go back and forth (weak), resend (weak),
            resubmit (weak), reinstall (weak), troubleshoot (faint)]
    nouns: [shoddy work|workmanship|service|job, poor|bad|terrible|cheap quality|workmanship,
            botched job, bodge job, worst service|company|purchase|airline|hotel|restaurant,
            zero|one star, false economy, shrinkflation, cheap plastic|tat]
    adjectives: [not fit for purpose, misdescribed, unfit for purpose, mislabelled, mislabeled,
                 half done|finished (weak), still broken, ill fitting (weak), wonky (weak),
                 wobbly (faint), lukewarm (weak), stone cold (weak), unworkable, convoluted (weak),
                 nonsensical (weak), incomprehensible (weak), pesky, incessant (weak),
                 repetitive (faint)]
    words: [nothing like the picture|photo|description|advert, do not|n't waste your money|time,
            do not|n't buy (weak), do not|n't bother, avoid at all costs, avoid this|them,
            never using|ordering|buying|shopping|flying|staying,
            will not|n't be back|returning|using|ordering, would not|n't recommend, save your money,
            buyer beware, steer clear (weak),
            without heating|water|power|electricity|internet|wifi (weak), without hot water]

  # Money taken and not given back
  - is: injustice
    verbs: [take payment|money twice, debit _ twice, keep taking money|payment, take one's money,
            put the price up, renew automatically (weak), auto renew (weak),
            reject|deny|refuse one's claim, void warranty, refuse to refund|replace|honour|honor,
            impound <vehicle>, price _ up (weak), change the terms|price|contract,
            freeze one's account|card, close one's account (weak), suspend one's account,
            lock _ into contract, tie _ into contract, bump _ off|from flight, bump <writer> (weak),
            sign _ up without, add _ to one's bill, pad the bill, hike the premium|price|fee|rent,
            slap _ with fee|fine|charge, sting _ for, fob _ off with, wriggle out of,
            blame the customer]
    words: [still taking|charging|billing, without notice|warning me]
    adjectives: [impossible to cancel|contact|reach|use|return]

  # Good service
  - is: kindness
    verbs: [sort _ out quickly|immediately|straightaway, replace _ straight away,
            replace _ immediately|free, refund _ immediately|promptly|straightaway,
            upgrade <writer>, waive fee|charge|fine, throw in free|extra, take the time to,
            take time to explain|help|listen, put _ at ease, keep _ informed|updated,
            respond|reply quickly|promptly|immediately, answer all one's question,
            squeeze|fit _ in (weak), accommodate <person>, talk|walk _ through <writer>,
            ring|call to check, follow up to check, fix _ for free, do _ for free|nothing,
            knock money off, give _ a discount|refund|voucher (weak), sort out <writer>,
            look after <writer>]
    nouns: [quick|fast|prompt|speedy response|reply|delivery|shipping|turnaround|refund,
            goodwill gesture, personal touch,
            excellent|great|brilliant|fantastic|outstanding|superb service|staff|support,
            amazing|wonderful|good|fast|quick|prompt|friendly|attentive service|staff|support]
    adjectives: [knowledgeable (weak), prompt (weak), welcoming (weak), complimentary (weak)]
    words: [could not|n't do enough, could not|n't have been nicer|kinder|friendlier,
            nothing was too much trouble, no questions asked, at no extra cost|charge,
            with a smile (weak), in no time (weak), above and beyond]

  # Goods that please
  - is: good-quality
    weight: normal
    verbs: [work perfectly|flawlessly|beautifully|brilliantly|great|wonderfully, fit perfectly,
            work like a charm|dream, work a treat, exceed one's expectation,
            arrive early|quickly|promptly, arrive _ day early, do the job (weak),
            last for days|ages|years (weak)]
    nouns: [great|good|excellent|fantastic value|quality|buy|purchase, value for money]
    adjectives: [well made, well packaged, spotless, immaculate (weak)]
    words: [would recommend, would definitely recommend|buy|use|stay|order,
            would buy|use|stay|order again, will definitely be back, will be back again,
            can not|n't recommend enough, can not|n't fault, could not|n't fault, worth every cent,
            does what it says, exactly what i needed|wanted, easy to use|install|assemble,
            easy to set up, best purchase]
