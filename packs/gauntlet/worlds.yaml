# A plain foe costs 10. A world has a room for every fight that one path through it can hold.
gauntlet:
  worlds:
    - id: gatehouse
      name: The Gatehouse
      description: Shields to go round, pikes to strike, and somebody on the throne.
      music: keep
      faction: gatehouse/tollmen
      rooms: [gatehouse/stables, gatehouse/lodge, gatehouse/chapel, gatehouse/toll-hall, gatehouse/bridge, gatehouse/cistern,
              gatehouse/lamp-room, gatehouse/gallery, gatehouse/terrace]
      foes:
        - { entity: gatehouse/flea, cost: 8, weight: 6 }
        - { entity: gatehouse/cutpurse, cost: 9 }
        - { entity: gatehouse/bandit, cost: 12 }
        - { entity: gatehouse/archer, cost: 10, most: 1 }
        - { entity: gatehouse/pikeman, cost: 14, most: 2 }
        - { entity: gatehouse/sentinel, cost: 18, most: 1, elite: true }
        - { entity: gatehouse/fencer, cost: 20, most: 1, elite: true }
        - { entity: gatehouse/chaplain, cost: 16, most: 1, weight: 4, from_act: 2 }
        - { entity: gatehouse/hexer, cost: 22, most: 1, weight: 6, from_act: 2, elite: true }
        - { entity: gatehouse/ogre, cost: 44, most: 1, weight: 16, from_act: 2, elite: true }
        - { entity: gatehouse/sergeant, cost: 24, most: 1, weight: 20, from_act: 2, elite: true }
        - { entity: gatehouse/brood-flea, cost: 16, most: 1, from_act: 2 }
        - { entity: gatehouse/fortune-teller, cost: 26, most: 1, weight: 16, from_act: 3 }
        - { entity: kings-favourite, cost: 32, most: 2, weight: 36, from_act: 3, elite: true }
      bosses: [gatehouse/gristle, gatehouse/throne]
    - id: fantasy
      name: The Greenwood
      description: One road, one forest, and the usual tenants.
      music: meadow
      faction: greenwood
      rooms: [fantasy/camp, fantasy/barrow, fantasy/ford, fantasy/ravine, fantasy/fairy-ring, fantasy/millpond]
      foes:
        - { entity: fantasy/goblin, cost: 11, weight: 14 }
        - { entity: fantasy/poacher, cost: 9, most: 1 }
        - { entity: fantasy/shaman, cost: 14, most: 1, weight: 6 }
        - { entity: fantasy/toadstool, cost: 14, most: 2 }
        - { entity: fantasy/wolf, cost: 18, most: 2, elite: true }
        - { entity: fantasy/skeleton, cost: 22, most: 1, elite: true }
        - { entity: fantasy/troll, cost: 34, most: 1, from_act: 2, elite: true }
        - { entity: hobgoblin, cost: 24, most: 2, weight: 24, from_act: 2, elite: true }
        - { entity: dire-wolf, cost: 30, most: 1, weight: 24, from_act: 3, elite: true }
        - { entity: barrow-lord, cost: 36, most: 1, weight: 24, from_act: 3, elite: true }
      bosses: [fantasy/landlord]
    - id: ronin
      name: The Autumn Road
      description: Long strings, late blows, and a lord who is never wrong.
      music: shrine
      faction: clan
      rooms: [ronin/checkpoint, ronin/moon-bridge, ronin/inn, ronin/hot-spring, ronin/mountain-pass, ronin/bamboo-grove, ronin/forge]
      foes:
        - { entity: ronin/ashigaru, cost: 10, weight: 14 }
        - { entity: ronin/bowman, cost: 10, most: 1 }
        - { entity: ronin/komuso, cost: 16, most: 1, weight: 6 }
        - { entity: ronin/assassin, cost: 18, most: 1, elite: true }
        - { entity: ronin/samurai, cost: 24, most: 1, elite: true }
        - { entity: ronin/wrestler, cost: 24, most: 1, elite: true }
        - { entity: drillmaster, cost: 22, most: 2, weight: 24, from_act: 2, elite: true }
        - { entity: night-master, cost: 26, most: 1, weight: 24, from_act: 3, elite: true }
        - { entity: hatamoto, cost: 32, most: 1, weight: 24, from_act: 3, elite: true }
      bosses: [ronin/daimyo]
    - id: pirate
      name: The Drowned Coast
      description: Crowds, wet decks, and the sea on either hand.
      music: sea
      faction: crew
      rooms: [pirate/tide-flats, pirate/main-deck, pirate/jetty, pirate/sea-cave, pirate/magazine, pirate/hold, pirate/gun-deck, pirate/galley]
      foes:
        - { entity: pirate/sand-flea, cost: 6, most: 2 }
        - { entity: pirate/mutineer, cost: 10, weight: 14 }
        - { entity: pirate/deckhand, cost: 9, most: 1 }
        - { entity: pirate/powder-monkey, cost: 9, most: 1 }
        - { entity: pirate/harpooner, cost: 12, most: 1, weight: 6 }
        - { entity: pirate/cook, cost: 16, most: 1, weight: 6, elite: true }
        - { entity: pirate/bosun, cost: 19, most: 1, elite: true }
        - { entity: pirate/reef-crab, cost: 20, most: 1, elite: true }
        - { entity: first-mate, cost: 26, most: 2, weight: 28, from_act: 2, elite: true }
        - { entity: master-gunner, cost: 20, most: 1, weight: 16, from_act: 3 }
        - { entity: king-crab, cost: 36, most: 1, weight: 32, from_act: 3, elite: true }
      bosses: [pirate/dread-captain]
    - id: weird-west
      name: Perdition Flats
      description: Bullets to send back, and a marshal who will not stay hanged.
      music: desert
      faction: weird-west/gang
      rooms: [weird-west/main-street, weird-west/boot-hill, weird-west/dry-gulch, weird-west/silver-mine, weird-west/stockyard,
              weird-west/hangmans-drop]
      foes:
        - { entity: weird-west/knife-man, cost: 12, weight: 14 }
        - { entity: weird-west/outlaw, cost: 11, most: 1 }
        - { entity: weird-west/prospector, cost: 10, most: 1 }
        - { entity: weird-west/revenant, cost: 13, most: 2 }
        - { entity: weird-west/preacher, cost: 14, most: 1, weight: 6 }
        - { entity: weird-west/dust-spirit, cost: 18, most: 1, elite: true }
        - { entity: weird-west/undertaker, cost: 22, most: 1, elite: true }
        - { entity: weird-west/longhorn, cost: 24, most: 1, elite: true }
        - { entity: bounty-hunter, cost: 30, most: 1, weight: 24, from_act: 2, elite: true }
        - { entity: hangman, cost: 40, most: 1, weight: 36, from_act: 3, elite: true }
      bosses: [weird-west/marshal]
