# Food and drink: fresh, spoiled, delicious and foul.

entries:
  # Meals
  - is: food
    nouns: [food, meal, breakfast, brunch, lunch, dinner, supper, snack, dessert, pudding, takeaway,
            takeout, leftover, grocery, ration, packed lunch, lunchbox]
  # Dishes
  - is: food
    nouns: [soup, stew, broth, curry, casserole, chowder, salad, sandwich, burger, hamburger,
            hot dog, pizza, pasta, spaghetti, lasagne, lasagna, noodle, rice, risotto, porridge,
            oatmeal, cereal, omelette, omelet, pie, pastry, dumpling, kebab, taco, burrito, sushi,
            fries, sauce, gravy, mayonnaise, ketchup, bread, loaf, toast, bun, bagel, croissant,
            pancake, waffle, cake, cupcake, muffin, brownie, biscuit, cookie, doughnut, donut,
            chocolate, candy, sweets, ice cream, custard, jelly, honey, popcorn, crisps]
  # Meat, fish and dairy
  - is: food
    nouns: [meat, beef, steak, pork, bacon, ham, sausage, salami, mutton, veal, venison, chicken,
            mince, meatball, fish, salmon, tuna, cod, herring, sardine, seafood, prawn, shrimp,
            oyster, mussel, crab, lobster, egg, milk, cream, butter, cheese, yoghurt, yogurt, tofu]
  # Fruit, vegetables and drinks
  - is: food
    nouns: [fruit, apple, pear, peach, plum, banana, grape, berry, strawberry, raspberry, cherry,
            melon, mango, pineapple, lemon, avocado, vegetable, potato, tomato, carrot, onion,
            garlic, cabbage, lettuce, spinach, broccoli, cauliflower, cucumber, mushroom, bean, pea,
            corn, flour, peanut, coffee, tea, juice, lemonade, smoothie, milkshake, soda,
            drinking water]

  # Spoiled
  - is: filth
    verbs: [rot, decay (weak), decompose (normal), putrefy, fester, moulder, molder, curdle (weak),
            <food> go off|bad|sour, <food> turn sour, <food> spoil, <food> expire,
            go mouldy|moldy|rotten, find hair|bug|worm|fly|insect|maggot|slug|fingernail|plaster,
            grow mould|mold|fur]
    nouns: [mould (normal), mold (normal), mildew (normal), rot (normal), decay (weak),
            putrefaction, decomposition (weak), fungus (weak), sour milk, bad egg (normal),
            raw meat|chicken|fish (faint), off milk, cod liver oil (weak), lard (faint),
            hair in <food>, spoiled milk, spoiled meat, spoiled food, spoiled fish, spoiled chicken,
            spoiled egg, spoiled yoghurt, spoiled yogurt, spoilt milk, spoilt meat, spoilt food,
            spoilt fish, spoilt chicken, spoilt egg, spoilt yoghurt, spoilt yogurt, expired milk,
            expired meat, expired food, expired fish, expired chicken, expired egg, expired yoghurt,
            expired yogurt, old milk, old meat, old food, old fish, old chicken, old egg,
            old yoghurt, old yogurt, bad milk, bad meat, bad food, bad fish, bad chicken,
            bad yoghurt, bad yogurt, foreign object|body (weak), mould spore,
            something|fly|worm|bug|insect|maggot|slug|plastic|glass|fingernail|plaster in <food>]
    adjectives: [rotten, mouldy, moldy, mildewed, rancid, putrid, decayed (normal), stale (weak),
                 <food> spoiled, <food> spoilt, <food> sour (weak), <food> expired,
                 <food> off (weak), <food> out of date, overripe (weak), maggot infested,
                 spoiled (weak), gone off, curdled (normal), weeks old (faint), expired (faint),
                 sour (faint), <food> raw (weak), <food> old (weak), <food> bad (normal)]
    words: [past its sell by date (normal), past its use by date (normal), found mould|mold,
            turned green|mouldy|moldy|sour (normal)]

  # Foul to eat
  - is: filth
    weight: normal
    verbs: [taste bad|awful|horrible|terrible|foul|vile|funny|off|weird|nasty, spit _ out (weak),
            taste rancid|rotten|sour|strange|bitter, force down (weak), choke down,
            eat insect|worm|bug|snail|brain|dog|cat|rat|eyeball, swallow fly|bug|insect|hair|spider,
            bring _ back up, force _ to eat, make _ eat (weak), have to eat (faint)]
    nouns: [offal (weak), tripe (weak), gristle, slop, swill, gruel (weak),
            bad|foul|horrible|nasty taste, aftertaste (weak), blood sausage (weak), dog meat,
            horse meat (weak), lump in <food>, skin on <food> (weak), jellied eel (weak),
            sheep's|pig's|cow's|calf's brain|head|eye|tongue|ear|trotter|blood, trotter (weak),
            giblets (weak), raw egg|oyster|mince (weak), fried insect|cricket|grasshopper|spider,
            edible insect (weak), sweetbread (weak), bad meal (normal), terrible meal (normal),
            terrible food (normal), awful meal (normal), awful food (normal),
            horrible meal (normal), horrible food (normal), poor meal (normal), poor food (normal)]
    adjectives: [inedible, uneatable, undrinkable, unpalatable, unappetising, unappetizing,
                 undercooked, greasy (weak), oily (faint), half eaten (weak), soggy (weak),
                 mushy (weak), lumpy (faint), rubbery (weak), congealed, gristly, gloopy]

  # Disappointing to eat
  - is: letdown
    strength: mild
    verbs: [burn <food>, overcook (weak)]
    adjectives: [bland (weak), flavourless, flavorless, insipid, <food> tasteless, <food> burnt,
                 <food> cold (weak), <food> watery (weak), oversalted]

  # Good to eat
  - is: beauty
    verbs: [taste good|great|wonderful|amazing|lovely|divine,
            smell good|great|wonderful|amazing|lovely, savour, savor, melt in one's mouth]
    nouns: [delicacy (weak), favourite|favorite food|meal|dish|dessert]
    adjectives: [delicious, tasty, yummy, scrumptious, delectable, mouthwatering, mouth watering,
                 appetising, appetizing, succulent (weak), luscious, flavourful (weak),
                 flavorful (weak), moreish, home cooked (weak), freshly baked (weak)]

  - is: plain
    nouns: [food for thought, cake|jelly|silicone mould|mold, sour cream]
