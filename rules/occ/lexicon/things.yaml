# Things that guards test and that gains and losses act on: goods, burdens, places, times, measures.

classes:
  keepsake: {is: belonging}
  span:     {is: time}          # a stretch of time, as against a date

entries:
  # What people are the better for having
  - is: valued
    nouns: [freedom, liberty, independence, autonomy, privacy, dignity, reputation, good name,
            status, standing, credibility, trust, confidence, self confidence|esteem|respect|worth,
            faith, respect, support, backing, approval, permission, consent, authorisation,
            authorization, blessing, favour, favor, goodwill, attention, affection, warmth, comfort,
            security, stability, wellbeing, well being, welfare, morale, motivation, ambition,
            purpose, future, childhood, innocence, sleep, free|spare|leisure time, custody,
            citizenship, residency, asylum, membership, access, advantage, privilege, benefit, perk,
            skill, ability, talent, knowledge, wisdom, education, literacy, expertise, quality,
            efficiency, productivity, reliability, popularity, influence, equality, democracy,
            human|civil right, heritage, tradition, livelihood, momentum, answer, solution, advice,
            guidance, encouragement, reassurance, closure, economy, business, trade, export,
            tourism, employment, sale]

  # What people are the better for losing
  - is: burden
    nouns: [burden, tax, taxation, levy, tariff, toll, surcharge, fee, tuition,
            tuition fee, charge, cost, price, expense, overhead, fare, rent, premium, bill, invoice,
            interest rate, inflation, deficit, liability, mortgage, repayment, instalment,
            installment, weight, extra|excess weight, flab, workload, backlog, overtime, paperwork,
            red tape, bureaucracy, restriction, curfew, embargo, sanction, barrier, constraint,
            limitation, drawback, disadvantage, downside, handicap, uncertainty, doubt, suspense,
            bad habit, conscription, national|military service, probation, waiting time|list,
            emission, clutter]

  # Belongings
  - is: belonging
    nouns: [belonging, possession, property, stuff, valuable, wallet, purse, handbag, bag, backpack,
            rucksack, satchel, schoolbag, briefcase, suitcase, luggage, baggage, key, house|car key,
            keyring, passport, id, id|identity card, credit|debit|bank card, card, ticket,
            season ticket, boarding pass, glasses, spectacles, sunglasses, contact lens, umbrella,
            wristwatch, book, textbook, notebook, notes, pen, pencil, pencil case, folder, file,
            document, data, manuscript, password, account, parcel, package, letter, postcard, toy,
            doll, ball, kite, lego, puzzle, board game, skateboard, surfboard, racket, racquet, ski,
            tent, guitar, piano, violin, flute, drum, instrument, cd, dvd, cassette, album, vinyl,
            collection, painting, drawing, artwork, sculpture, ornament, vase, statue, figurine,
            mirror, clock, lamp, plate, cup, mug, bowl, glass, teapot, saucer, crockery, china,
            furniture, sofa, couch, armchair, chair, table, desk, bed, mattress, wardrobe, cupboard,
            bookcase, carpet, rug, curtain, cushion, blanket, duvet, pillow, towel, tablecloth,
            window, windscreen, windshield, door, fence, gate, roof, plant, houseplant, flowerbed,
            lawn, crop, harvest, tool, equipment, gear, perfume, makeup, lipstick, airpod, handset,
            ipad, ipod, iphone, kindle, usb stick, bus pass, travel card, driving papers, logbook,
            sketchbook, scrapbook, stamp collection, trading card, comic, football boots, goggle,
            walking stick, water bottle]
  - is: keepsake
    nouns: [keepsake, memento, souvenir, heirloom, antique, photograph, photo, picture, photo album,
            diary, journal, teddy, teddy bear, jewellery, jewelry, jewel, gem, diamond, pearl, ring,
            wedding ring, necklace, bracelet, earring, brooch, locket, pendant, bangle,
            family heirloom|photo|photograph, baby photo, wedding photo|album|video, old letters,
            engagement gift, pocket watch, war medal, security blanket, soft|cuddly toy,
            stuffed animal]
  - is: clothing
    nouns: [clothing, clothes, garment, outfit, costume, uniform, dress, gown, wedding dress, frock,
            skirt, blouse, shirt, t shirt, tshirt, jumper, sweater, sweatshirt, hoodie, cardigan,
            pullover, jersey, jacket, coat, overcoat, raincoat, blazer, suit, tuxedo, waistcoat,
            vest, trousers, pants, jeans, shorts, leggings, tights, stocking, sock, shoe, boot,
            sandal, slipper, sneaker, high heel, hat, cap, helmet, scarf, shawl, glove, mitten,
            belt, cloak, robe, apron, pyjamas, pajamas, nightdress, nightgown, swimsuit,
            swimming costume|trunks, bikini, tracksuit, sari, sleeve, zip, zipper]

  # Openings
  - is: chance
    nouns: [chance, opportunity, second chance, option, choice, lifeline, head start, go ahead,
            green light, slot, my turn]

  # What is asked for, and may be granted
  - is: request
    nouns: [request, application, appeal, petition, plea, proposal, bid, tender, submission, claim,
            insurance claim, suggestion, idea, plan, pitch, visa, permit, work|residence permit,
            green card, planning permission, extension, exemption, waiver, transfer, leave,
            annual leave, loan, loan|mortgage|visa|job application, funding]

  # Things arranged, which can be missed, spoiled or called off
  - is: occasion
    nouns: [occasion, event, appointment, meeting, booking, reservation, arrangement,
            ceremony, reception, function, conference, seminar, workshop, session, rehearsal,
            performance, show, exhibition, screening, tour, journey, flight, connection, visit,
            stay, date, lunch|dinner date]

  # Places
  - is: place
    nouns: [place, area, region, district, zone, location, site, spot, country, nation, state,
            province, county, city, town, village, suburb, neighbourhood, neighborhood, capital,
            border, street, road, avenue, lane, highway, motorway, freeway, path, pavement,
            sidewalk, corner, junction, crossroads, roundabout, square, bridge, tunnel, station,
            bus stop, airport, port, harbour, harbor, platform, terminal, car park, parking lot,
            garage, park, playground, garden, yard, backyard, field, farm, meadow, hill, valley,
            mountain, river, lake, pond, sea, ocean, coast, shore, island, building, tower, hall,
            corridor, hallway, lobby, entrance, exit, stairs, staircase, floor, room, bedroom,
            kitchen, living room, lounge, dining room, balcony, attic, office, workplace, factory,
            warehouse, laboratory, lab, classroom, campus, library, canteen, cafeteria, shop, store,
            supermarket, mall, shopping centre|center, market, bakery, post office, restaurant,
            cafe, café, pub, bar, hotel, hostel, inn, church, chapel, cathedral, mosque, temple,
            synagogue, museum, gallery, stadium, arena, gym, pool, swimming pool, castle, palace,
            checkpoint, customs, world]

  # Times
  - is: span
    nouns: [time, moment, second, minute, hour, day, week, fortnight, month, year, decade, century,
            period, term, semester, season, age, era, phase, lifetime, morning, afternoon, evening,
            night, weekend, spring, summer, autumn, winter]
  - is: time
    nouns: [today, yesterday, tonight, noon, midday, dawn, dusk, weekday, monday, tuesday,
            wednesday, thursday, friday, saturday, sunday, january, february, april, june, july,
            august, september, october, november, december, schedule, timetable]

  # Measures, whose rise or fall is neither good nor bad
  - is: measure
    nouns: [measure, measurement, length, width, height, depth, size, thickness, diameter, distance,
            volume, mass, density, speed, velocity, pace, temperature, heat, humidity, altitude,
            angle, level, rate, ratio, frequency, voltage, current, brightness, capacity, quantity,
            percentage, percent, proportion, average, total, value, range, duration, metre, meter,
            centimetre, centimeter, millimetre, millimeter, kilometre, kilometer, km, mile, inch,
            gram, litre, liter, gallon, pint, ounce, tonne, ton, acre, hectare, volt, watt]
