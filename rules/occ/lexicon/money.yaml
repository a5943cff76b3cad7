# Money and shopping: what is held, what comes as a gift or a stroke of luck, and going without.

entries:
  - is: money
    nouns: [money, cash, fund, savings, life savings, nest egg, wage, salary, pay, paycheck,
            paycheque, pay cheque|check|packet, income, earnings, revenue, profit, dividend,
            pension, allowance, pocket money, stipend, grant, subsidy, payment, deposit, investment,
            asset, share, stock, budget, finances, wealth, riches, gold, silver, coin, banknote,
            dollar, euro, cent, penny, pence, shilling, quid, buck, tenner, fiver, rupee, cheque,
            alimony, child support, bank balance, bitcoin, royalty]

  # Money that comes
  - is: [windfall, money]
    nouns: [windfall (strong), jackpot (strong), winnings, prize money, cash prize, bonus,
            pay rise|raise|increase, payrise, salary|wage increase|rise|raise, inheritance,
            legacy (weak), bequest, payout, pay out, tax refund|rebate, rebate (weak),
            refund (faint), back pay, cashback (weak), compensation (faint), reimbursement (faint),
            fortune (weak), treasure (weak), extra money|cash, big|large|generous tip,
            payday (weak), bonanza, higher pay|salary|wage]
  - is: windfall
    verbs: [win <money> (strong),
            win lottery|lotto|raffle|jackpot|bet|sweepstake|bingo|giveaway|draw (strong),
            win the pools, win big, hit the jackpot, strike gold, strike it rich, inherit,
            come into money|fortune, find <money>, get|receive raise|rise, get paid (weak),
            make|earn money|profit|fortune|killing (weak), get|become|grow rich, rake in,
            cash in (faint), get one's money back, get tax back, prosper, afford (faint),
            save up (faint), save <money> (weak),
            win on scratchcard|lottery|bond|horse|slot (strong), win on scratch card (strong),
            win on premium bond (strong), win gift card|voucher (strong),
            win voucher|ticket|holiday|trip|hamper|car (strong), get|receive tax refund|rebate,
            get _ tax back, <money> double|triple, make lot|alot of money, find note|coin on|in,
            rent|bill|price|fee go|come down (weak), get discount|voucher (faint), sell for more,
            turn tidy profit, hit savings goal, reach fundraising|savings goal|target,
            get sponsor|investor|backer, get upgraded, bump _ up to, come in under budget (weak),
            win _ on lottery|scratchcard|raffle|horse (strong),
            win _ in raffle|draw|lottery|giveaway|tombola (strong)]
    nouns: [lottery (weak), lotto (weak), raffle (weak), scratch card (weak), scratchcard (weak),
            lottery win, winning ticket|number, premium bond (faint), millionaire (faint),
            prosperity (weak), financial freedom|security|independence]
    adjectives: [rich (faint), wealthy (faint), well off (faint), prosperous (weak),
                 well paid (weak), lucrative (weak), profitable (weak)]
    words: [found $, found £, found €, won $ (strong), won £ (strong), won € (strong)]

  # Presents
  - is: [windfall, belonging]
    nouns: [gift, birthday|christmas|wedding|graduation|anniversary present|gift, gift card|voucher,
            voucher (faint), bouquet, bunch of flower|rose, care package, hamper (weak),
            box of chocolate, freebie, goodie bag, free ticket|gift|upgrade|meal|drink,
            birthday card, present (weak)]
  - is: windfall
    affects: object
    verbs: [gift, bequeath, buy <person> (weak), buy|get|give|send|bring _ flower|rose|chocolate,
            treat _ to, shower _ with, give _ raise|rise, leave _ money|fortune, upgrade <person>,
            buy|get|give|bring _ puppy|kitten|necklace|bouquet,
            <family|friend|colleague> buy|make _ gift|present]
    words: [for my birthday (weak), for christmas (weak), as a gift|present|treat]

  # Luck
  - is: windfall
    verbs: [luck out, get lucky, strike lucky, land|fall on one's feet, catch|get lucky break]
    nouns: [luck (weak), good luck|fortune (weak), stroke of luck (strong), lucky break|day,
            big break, godsend, boon, fluke, serendipity, winning streak]
    adjectives: [lucky, fortunate]

  # Shopping
  - is: windfall
    strength: mild
    verbs: [treat oneself, splash out (weak), snap up (weak), buy <vehicle>, get good deal,
            buy <machine|keepsake> (faint), buy oneself (weak)]
    nouns: [bargain (weak), discount (faint), shopping spree (weak),
            new car|bike|bicycle|motorbike|phone|laptop|computer|dress|shoes|guitar|toy (weak),
            first car|bike|bicycle|motorbike, dream car]
    adjectives: [brand new (faint), affordable (faint)]
    words: [for free (weak), free of charge (faint), half price (faint)]

  # Debt
  - is: [hardship, burden]
    weight: weak
    nouns: [debt, arrears, overdraft, student loan|debt (slight), credit card debt,
            unpaid|overdue bill, huge|big|large|unexpected bill, final demand, debt collector,
            bad credit, cost of living (faint), price rise|hike|increase,
            rent rise|hike|increase, tax rise|hike]

  # Going without
  - is: hardship
    verbs: [go broke, go bankrupt (strong), bankrupt, lose <money>, lose everything (strong),
            owe <money> (weak), get|fall|go|run into debt, fall behind on|with rent|payment|bill,
            default on, struggle financially, struggle to make ends meet, scrape by, scrimp,
            live from hand to mouth, live paycheck to paycheck, tighten one's belt,
            go without (weak), fall on hard time, beg for money|food, pawn (weak), impoverish,
            repossess, foreclose, max out (weak), cheque|check|payment bounce, cost fortune (weak),
            cost arm and leg]
    nouns: [poverty (strong), destitution, penury, hardship, deprivation, austerity (weak),
            bankruptcy,
            financial problem|difficulty|trouble|crisis|loss|ruin|strain|struggle|hardship,
            money problem|trouble|worry, hard times, beggar (weak), pauper, food bank (weak),
            soup kitchen (weak), breadline, repossession, foreclosure, low pay|wage|income (weak),
            poor people|family|child|children (weak), difficulty (faint), struggle (faint),
            strain (faint), adversity, famine (strong), hunger (weak), plight, ruin (weak),
            predicament (weak), torment, malaise (weak), disarray (weak)]
    adjectives: [broke (weak), penniless, destitute, bankrupt, insolvent, skint, hard up,
                 impoverished, poverty stricken, needy (weak), underprivileged, deprived (weak),
                 indebted (weak), overdrawn, cash strapped, unaffordable]
    words: [in debt, in the red, short of money|cash, low on money|cash, out of pocket (weak),
            no money, not enough money, down and out, in rags]

  # A present is seldom known of beforehand.
  - is: [windfall, surprise]
    affects: object
    verbs: [get|give|send|bring _ gift|present, <family|friend> order _ flower|rose|breakfast,
            <family|friend> book _ trip|holiday|weekend|ticket,
            give|throw|organise|organize|arrange _ birthday party,
            pay for one's meal|drink|coffee|dinner|shopping, <person> leave _ tip (faint),
            <family|friend> buy <writer>]

  # Harmless phrases
  - is: plain
    nouns: [gift shop|wrap|aid, debt ratio]
    words: [at present, for the present, the present day, to the present, rich in]

  # A shortfall that lies ahead
  - is: menace
    weight: weak
    words: [how i|we was|were|am|are going to pay|afford|cope|manage,
            how i|we would|will pay|afford|cope|manage, how to pay|afford (faint),
            running out of money|time|savings, job is|was at risk (normal),
            job is|was on the line (normal)]
    nouns: [loan shark (normal)]

  - is: plain
    words: [to present, present in|at|during|with]
