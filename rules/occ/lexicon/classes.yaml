# The meanings that entries can have. A class takes the features of what it `is`, and an entry
# those of its classes. appraisal.occ and events.occ say what follows from each feature.
#
# event     yes: the word is a cue. marked: only when negated, wished for, owed and the like.
# affects   whom it befalls. subject: "I fell". object: "he lied to me". either: the object if
#           there is one, else the subject ("he broke it", "it broke"). writer: "how awful".
#           victim: the subject, at the hands of someone unnamed ("I took the blame").
# effect    good, bad: in itself. gain, loss: as good or bad as the thing got or removed.
#           help, harm: the same, but a thing of unknown value is taken to be good.
# undoes    the event named by its object no longer holds: any event, or only a bad one.
# carries   the event named by its object is the subject's ("made a mistake"), or befalls it.
# mine      the class that the word takes after "my" or "our".
# register  news, tale: the word has this meaning only in a headline, or only in a story.
# weight    how surely the word means this: slight, faint, weak, normal, strong or decisive.
# strength  how strongly it is felt: mild, moderate or intense.

classes:
  plain: {}                                   # known, and means nothing here: "lost property"

  # People
  person:       {party: other}
  child:        {is: person, frailty: yes, mine: family}
  authority:    {is: person}                  # boss, teacher, police officer
  organisation: {is: person}                  # company, government, team
  friend:       {is: person, party: liked, closeness: friend, value: good}
  family:       {is: person, party: liked, closeness: family, value: good}
  partner:      {is: family}
  foe:          {is: person, party: disliked, value: bad}
  animal:       {party: other, frailty: yes}
  pet:          {is: animal, party: liked, closeness: family, value: good}

  # Things. Those with a value make gains and losses good or bad.
  thing:        {party: impersonal}
  place:        {is: thing}
  time:         {is: thing}
  measure:      {is: thing}                   # length, speed, temperature
  valued:       {is: thing, value: good}      # freedom, health, trust, sleep
  burden:       {is: thing, value: bad}       # debt, tax, weight, charges
  belonging:    {is: valued}                  # wallet, photograph, file
  clothing:     {is: belonging}
  machine:      {is: belonging}               # phone, boiler, app
  vehicle:      {is: machine}
  home:         {is: [valued, place]}
  money:        {is: valued}
  food:         {is: valued}
  body:         {is: valued}                  # leg, heart
  job:          {is: valued, won: yes}        # also a place at a school
  prize:        {is: valued, won: yes}        # medal, degree, licence
  chance:       {is: valued}
  tie:          {is: valued}                  # friendship, marriage
  occasion:     {is: valued}                  # trip, flight, appointment
  request:      {is: valued}                  # application, appeal, visa
  test:         {is: thing}                   # exam, course, interview
  contest:      {is: thing}                   # match, race, election
  task:         {is: thing}                   # homework, project, chore
  obligation:   {is: thing}                   # promise, rule, law, deadline
  secret:       {is: thing}

  event: {event: yes, affects: subject, weight: normal, strength: moderate}
  act:   {is: event, affects: object}
  good:  {is: event, effect: good, value: good}
  trouble: {is: event}                        # whatever goes wrong
  bad:   {is: trouble, effect: bad, value: bad}

  # Verbs that are as good or bad as their object.
  obtain:   {is: event, effect: gain, carries: befalls}                 # get, receive, find
  give:     {is: act, effect: gain, carries: does, norm: dutiful}                      # give, offer, grant
  increase: {is: event, effect: gain, affects: either, carries: does}   # cause, raise, spread
  lose:     {is: trouble, effect: harm, undoes: any, matter: loss}        # lose, run out of
  remove:   {is: event, effect: loss, affects: either, undoes: any}     # end, cut, drop
  withhold: {is: [act, trouble], effect: harm, undoes: any, matter: letdown}       # cancel, deny, turn down
  damage:   {is: trouble, effect: harm, affects: either, undoes: any, matter: damage, norm: careless, value: bad}
  improve:  {is: event, effect: help, affects: either, value: good}     # boost, strengthen
  remedy:   {is: good, affects: either, undoes: bad, matter: deliverance}   # cure, fix, solve

  # Misfortunes
  death:      {is: bad, matter: bereavement, weight: strong, strength: intense}
  parting:    {is: bad, matter: parting}                    # break up, move away, farewell
  rejection:  {is: bad, matter: parting, affects: object}   # dump, leave out, abandon
  loneliness: {is: bad, matter: parting}
  hardship:   {is: bad, matter: hardship}                   # poverty, unemployment, suffering
  ousting:    {is: hardship, affects: object}               # sack, evict, expel
  illness:    {is: bad, matter: illness}
  grave-illness: {is: illness, threat: danger, strength: intense}
  injury:     {is: bad, matter: injury, affects: either, norm: careless}    # hurt, bruise
  failure:    {is: bad, matter: failure}                    # fail a test, lose a match
  letdown:    {is: bad, matter: letdown}                    # fall through, sold out, mediocre
  obstacle:   {is: bad, matter: obstacle, strength: mild}   # delay, breakdown, noise, queue
  conflict:   {is: bad, matter: conflict}                   # quarrel, protest, dispute
  rebuke:     {is: bad, matter: rebuke, affects: object}    # scold, criticise, punish, fine
  bad-quality: {is: bad, affects: writer, weight: weak}     # awful, poor, worst

  # Threats
  danger:   {is: bad, threat: danger, strength: intense}    # drown, skid, trapped, gun, shark
  accident: {is: danger, matter: injury}                    # crash, collision
  disaster: {is: danger, matter: hardship}                  # earthquake, flood, epidemic
  warfare:  {is: danger, norm: violent, affects: object}    # war, bomb, terrorist
  menace:   {is: event, threat: menace, value: bad}         # dark alley, footsteps, warning
  ordeal:   {is: event, threat: trial, weight: weak}        # operation, interview, awaiting results

  # Wrongs. The subject does them; as a noun, "his" does and "of" or "against" suffers them.
  wrong:        {is: bad, affects: object, norm: selfish}   # inconsiderate, pushy, meddling
  assault:      {is: wrong, norm: violent}                  # slap, punch, beat up
  attack:       {is: assault, threat: danger, strength: intense}    # stab, mug, kidnap
  killing:      {is: attack, matter: bereavement, affects: either}
  intimidation: {is: wrong, threat: danger}                 # threaten, stalk, chase, break in
  cruelty:      {is: wrong, norm: cruel, strength: intense} # torture, abuse, bully, racism
  injustice:    {is: wrong, norm: unfair}                   # overcharge, favouritism
  accusation:   {is: wrong, norm: unfair, matter: rebuke}   # accuse, blame
  deceit:       {is: wrong, norm: dishonest}                # lie, cheat, pretend
  corruption:   {is: wrong, norm: corrupt}                  # bribe, hypocrisy, greed
  betrayal:     {is: wrong, norm: disloyal}                 # cheat on, let down, break a promise
  theft:        {is: wrong, norm: thieving}
  insult:       {is: wrong, norm: rude}                     # shout at, ignore, interrupt
  mockery:      {is: insult, exposure: yes}                 # laugh at, humiliate
  neglect:      {is: wrong, norm: negligent}                # forget, be late, skip, lazy
  indecency:    {is: wrong, norm: indecent}                 # grope, obscene, spit
  vice:         {is: wrong, norm: intemperate}              # drunk, binge, gamble
  offence:      {is: wrong, norm: unlawful}                 # speeding, trespass, disobey
  hard-choice:  {is: act, norm: hurtful}                    # turn down, lay off: only when I do it
  lapse:        {is: event, norm: admitted}                 # break a diet: only when I do it
  apology:      {is: event, norm: admitted}                 # apologise, confess, my fault

  # Loss of face
  exposure:     {is: event, exposure: yes, value: bad}      # naked, blush, wet oneself, stigma
  unmasking:    {is: exposure, affects: object}             # catch red-handed, stare at
  blunder:      {is: bad, norm: incompetent, strength: mild}    # mistake, stammer, clumsy

  # Things met
  filth:    {is: event, appeal: repulsive, value: bad, weight: strong}  # vomit, mould, stench
  vermin:   {is: filth}                                     # maggot, cockroach, rat
  gore:     {is: filth}                                     # entrails, pus, carcass
  beauty:   {is: event, appeal: lovely, value: good}        # sunset, cute, delicious
  curiosity: {is: event, appeal: interesting, value: good, strength: mild}

  # Good fortune
  success:     {is: good, matter: achievement, norm: accomplished}      # win, graduate, pass a test
  acceptance:  {is: good, matter: recognition, affects: object}         # admit, hire, promote, praise
  milestone:   {is: good, matter: milestone, strength: intense}         # birth, wedding, new home
  togetherness: {is: good, matter: bond}                                # reunion, hug, fall in love
  pleasure:    {is: good, matter: pleasure}                             # holiday, party, concert
  windfall:    {is: good, matter: windfall}                             # lottery, gift, pay rise
  deliverance: {is: good, matter: deliverance, undoes: bad}             # survive, recover, safe, paid off
  rescue:      {is: deliverance, affects: object, norm: kind}
  progress:    {is: good, matter: progress}                             # breakthrough, peace deal, launch
  kindness:    {is: good, affects: object, norm: kind}                  # help, comfort, donate
  virtue:      {is: good, affects: object, norm: virtuous}              # brave, honest, skilful
  good-quality: {is: good, affects: writer, weight: weak}               # great, perfect, best

  # What is only worth telling when it is not done.
  duty:    {is: act, event: marked, norm: dutiful, weight: weak}        # reply, pay, turn up, listen
  working: {is: event, event: marked, effect: good, matter: function}   # work, load, arrive, fit
  handling: {is: act, norm: intrusive, weight: weak}                    # take, use, read: only with what is mine
  service:  {is: act, norm: helpful, weight: weak}                      # carry, cook, fetch: only when done for me
  doing:   {is: event, event: marked, norm: ordinary, weight: weak}     # go, say, wait
  sensing: {is: doing, norm: involuntary}                               # know, see, hear

  surprise: {is: event, novelty: unexpected}                # out of the blue, turn out, bump into

  # Words for feelings, and their signs: "afraid", "tremble". A verb such as "frighten" adds
  # `affects: object`, and "scary", "yuck" or an emoji adds `affects: writer`.
  feeling:        {is: event, weight: strong}
  gladness:       {is: feeling, feeling: joy, value: good}
  sadness:        {is: feeling, feeling: distress, value: bad}
  fright:         {is: feeling, feeling: fear, value: bad}
  hopefulness:    {is: feeling, feeling: hope, value: good}
  relief:         {is: feeling, feeling: relief, value: good}
  disappointment: {is: feeling, feeling: disappointment, value: bad}
  pride:          {is: feeling, feeling: pride, value: good}
  shame:          {is: feeling, feeling: shame, value: bad}
  guilt:          {is: feeling, feeling: remorse, value: bad}
  anger:          {is: feeling, feeling: anger, value: bad}
  gratitude:      {is: feeling, feeling: gratitude, value: good}
  admiration:     {is: feeling, feeling: admiration, value: good}
  envy:           {is: feeling, feeling: resentment, value: bad}
  pity:           {is: feeling, feeling: sorry-for}
  fondness:       {is: feeling, feeling: love, value: good}
  hatred:         {is: feeling, feeling: hate, value: bad}
  revulsion:      {is: feeling, feeling: disgust, value: bad}
  fascination:    {is: feeling, feeling: interest, value: good}
  astonishment:   {is: feeling, feeling: surprise}
