# Vehicles, and what holds a journey up.

entries:
  # Vehicles and their parts
  - is: vehicle
    nouns: [vehicle, car, automobile, motor car, van, minivan, lorry, truck, pickup, jeep, suv,
            sedan, hatchback, limousine, taxi, cab, bus, minibus, tram, trolleybus, train,
            locomotive, subway, metro, carriage, wagon, cart, sledge, sleigh, tractor, trailer,
            caravan, camper, campervan, motorhome, motorbike, motorcycle, motor bike|cycle, moped,
            scooter, bike, bicycle, quad bike, snowmobile, plane, aeroplane, airplane, aircraft,
            airliner, jet, helicopter, glider, boat, ship, vessel, ferry, yacht, sailboat,
            speedboat, dinghy, canoe, kayak, raft, barge, tanker, trawler, submarine, spacecraft,
            shuttle, pram, pushchair, stroller]
  - is: machine
    nouns: [engine, brake, tyre, tire, wheel, steering wheel, gearbox, clutch, bumper, fender,
            bonnet, headlight, wing mirror, elevator, escalator]
  - is: occasion
    nouns: [voyage, connecting flight]

  # Hold-ups
  - is: obstacle
    verbs: [delay, <vehicle|occasion> run late, strand, divert <vehicle|occasion>, reroute (weak),
            ground <vehicle|occasion>, overbook, miss <vehicle>, miss flight|connection,
            miss one's stop|exit|turning, sit in traffic, take wrong turn|train|bus|exit|road,
            hold _ up <person|vehicle>, tow _ away, clamp <vehicle>, impound, circle for parking]
    nouns: [delay, traffic (slight), traffic jam, heavy|bad|slow traffic, gridlock, tailback,
            congestion (weak), bottleneck (weak), standstill (weak), rush hour (weak),
            roadworks (weak), road works|closure (weak), detour (weak), diversion (faint),
            layover (faint), pothole (weak), replacement bus (weak), signal failure,
            rail|train|bus|tube|transport strike, lost luggage|baggage, parking ticket|fine,
            speed camera (faint)]
    adjectives: [stranded, gridlocked, congested (weak), <vehicle> late, <vehicle> crowded (weak),
                 <vehicle> packed (weak)]
    words: [stuck in traffic (strong), bumper to bumper, behind schedule (weak), nowhere to park]

  # Breakdowns
  - is: obstacle
    verbs: [<vehicle> break down, <machine> stall, <vehicle> overheat, conk out,
            run out of petrol|gas|fuel|diesel]
    nouns: [flat|burst tyre|tire, puncture (weak), engine|car trouble]

  # Bad driving
  - is: wrong
    verbs: [tailgate, cut _ up <person|vehicle>, <vehicle> cut _ off, honk|beep|hoot at,
            double park, block one's driveway|drive|car, take one's parking space|spot|place,
            hog lane|road]
    nouns: [road hog, tailgater]
  - is: [danger, offence]
    verbs: [run|jump red light]
    nouns: [reckless|dangerous|careless driving|driver]

  # Getting there
  - is: deliverance
    weight: weak
    verbs: [make it home, make one's connection, reach one's destination,
            <vehicle> touch down (faint)]

  - is: plain
    verbs: [jump ship]
    nouns: [strand, flight of stairs, train of thought, search engine, shopping cart, web traffic,
            traffic light, delay timer]
