# Products and services: machines, faults, delays, bills and support.

classes:
  software: {is: machine}
  delivery: {is: belonging}

entries:
  # Machines
  - is: machine
    nouns: [machine, device, appliance, product, unit, phone, mobile phone, cell phone, cellphone,
            smartphone, telephone, computer, pc, laptop, desktop, tablet, printer, scanner,
            photocopier, copier, monitor, screen, touchscreen, keyboard, charger, battery, cable,
            adapter, router, modem, hard drive|disk, memory card|stick, console, controller,
            headphone, earphone, earbud, headset, speaker, microphone, webcam, camera, projector,
            radio, stereo, record player, tape recorder, typewriter, calculator, television set,
            remote control, smartwatch, boiler, heater, heating, radiator, furnace, thermostat,
            air conditioner|conditioning, fridge, refrigerator, freezer, oven, cooker, stove,
            microwave, kettle, toaster, blender, dishwasher, washing machine, washer, dryer,
            tumble dryer, vacuum cleaner, hoover, lawnmower, mower, motor, pump, generator,
            cash|vending|ticket|coffee machine, atm, card reader, sensor, button, hardware]
  - is: software
    nouns: [software, app, website, web site|page, webpage, portal, server, system, database,
            browser, plugin, driver software, firmware, dashboard, api, login, checkout, internet,
            wifi, wi fi, broadband, network, bluetooth, update, installer, download, upload, link,
            page, feature, inbox, spreadsheet]
  - is: delivery
    nouns: [shipment, delivery, order, item, goods, purchase, replacement]

  # What things ought to do
  - is: working
    verbs: [work, function, operate, load, boot, boot up, start up, turn|switch|power on, connect,
            sync, pair, install, download, upload, print, log in|on, login, sign in, access,
            launch <software>, open, display, render, compile, fit, arrive, deliver, ship, dispatch,
            go through, activate, reset, process, refresh, scan, drain (weak), <machine> start,
            <machine> run, <machine> respond, <machine> charge, <machine> play, <machine> save,
            <machine> update, <machine> close, <machine> heat, <machine> cool, <machine> recognise,
            <machine> recognize, <machine> let, <delivery> come, <delivery> turn|show up,
            hold charge, match description, budge]
    adjectives: [functional, operational, usable, compatible, accessible (weak), available (weak),
                 responsive, reachable]
    nouns: [signal, hot water, electricity, internet access|connection]
    words: [as described|advertised, fit for purpose]

  # Breakdowns
  - is: obstacle
    verbs: [malfunction, <machine> break down (strong), <software> crash (strong), <machine> freeze,
            <machine> hang, <machine> fail, <machine> jam, <machine> lag, <machine> overheat,
            <machine> leak, <machine> act up, <machine> play up, <machine> pack up,
            <machine> cut out, <software> go down, computer|laptop|phone|pc crash, go haywire,
            glitch, disconnect (weak), buffer (weak), flicker (weak), seize up, clog, short circuit,
            lock _ out, log out <person> (weak), fall apart (weak), keep crashing|freezing|dropping,
            program|programme crash, leak (weak)]
    nouns: [malfunction, breakdown (weak), glitch, bug (weak), defect, fault (faint), flaw (weak),
            error (weak), error message|code, blue screen, outage, downtime, power cut|failure,
            system failure, system error, server failure, server error, engine error,
            hardware failure, hardware error, timeout (weak), lag (weak),
            technical problem|issue|difficulty|fault, data loss, computer virus, spam, junk mail,
            pop up (weak), popup (weak), paper jam, leak (weak), blockage]
    adjectives: [faulty, unresponsive, defective, buggy, glitchy, laggy, unusable, unplayable,
                 unreadable, incompatible (weak), inaccessible (weak), unavailable (weak),
                 unreachable, offline (faint), corrupted, clunky, slow (faint), leaky, kaput,
                 busted, temperamental, fiddly, cumbersome, unintuitive, incorrect (weak),
                 inaccurate (weak), incomplete (faint), <machine> down]
    words: [out of order|service, on the blink|fritz, dead on arrival]
    adverbs: [<machine> down]

  # Delays and hindrances
  - is: obstacle
    verbs: [hold up <person>, hinder, impede, obstruct, thwart, disrupt (weak), take forever|ages,
            drag on, wait forever|ages|hour|week|month, wait for hour|ages|week|month,
            give _ the runaround, mess _ around|about, jump through hoops,
            go round|around in circles, double book, redo (weak), start all over, start over (weak),
            still wait, chase _ up]
    nouns: [long wait|queue|line, queue (weak), obstacle (weak), hindrance, hitch (weak), snag,
            hassle, nuisance, inconvenience, disruption, interruption (weak), disturbance (weak),
            runaround, rigmarole, problem (faint), issue (faint), noise (weak), din, loud music,
            cold call|caller, nuisance call, telemarketer, robocall]
    adjectives: [late (faint), overdue, inconvenient, noisy, bureaucratic, time consuming (weak),
                 unanswered, unresolved, undelivered, unsolicited]
    words: [on hold, for the second|third|fourth|fifth|umpteenth time, over and over (weak),
            time and again (weak)]

  # Orders and service
  - is: obstacle
    nouns: [wrong item|size|order|product|colour|color|address|part|amount|price|dish,
            missing item|part|piece|parcel|package|order, late|missed|failed delivery,
            poor|bad|terrible|awful|slow|appalling|horrible|lousy service (strong),
            customer service|support (faint), call centre|center (faint), canned|automated reply,
            billing error|mistake]
    verbs: [<delivery> go missing, misdeliver, close ticket (weak), want refund, want money back,
            ask for refund, request refund, take one's business elsewhere,
            cancel subscription|membership (weak), speak to manager|supervisor (weak)]
    adjectives: [flimsy, overpriced, badly|poorly|cheaply made]

  # Bills
  - is: injustice
    verbs: [charge _ twice (strong), bill _ twice, double charge|bill, overbill, charge _ extra,
            charge _ too much, keep charging|billing, refuse refund, withhold deposit|refund,
            keep one's deposit]
    nouns: [overcharge, hidden fee|charge|cost, extra|unexpected fee|charge (weak),
            duplicate|double|unauthorised|unauthorized charge|payment|transaction,
            late|cancellation fee (weak), bait and switch]
