districts:
  - { id: lower-ward, name: The lower ward }
  - { id: upper-ward, name: The upper ward }
  - { id: undercroft, name: The undercroft }

factions:
  - id: tollmen
    name: The Tollmen
    neighbours: [watch]
    says:
      - A penny a leg. Horses count double.
      - { alert_at_least: 15, text: Somebody's not paying. }
      - { alert_at_least: 45, text: "It's the warden. Nobody said there was a warden." }
      - { reputation_at_most: -70, text: There are other gates. Quieter ones. }
      - { once_won: true, text: We only ever worked here. }
  - id: watch
    name: The Watch
    neighbours: [tollmen, court]
    says:
      - Same wall, same wage, different hat.
      - { alert_at_least: 15, text: She's back early. }
      - { reputation_at_most: -40, text: We were always going to give it back. }
      - { once_won: true, text: "Welcome home, Warden. We kept it warm." }
  - id: court
    name: The Antler Court
    neighbours: [watch]
    says:
      - Is that noise the staff?
      - { alert_at_least: 20, text: Somebody ought to be sent down. }
      - { alert_at_least: 50, text: Bar the stair. Do not tell His Majesty why. }
      - { once_won: true, text: The late King was never really one of us. }

campaign:
  hero: hero
  chapters:
    - encounter: cellar
      at: [9, 57]
      companions: 0
      before:
        - Nine days' leave, and the gate you keep is flying antlers.
        - Your key no longer fits the door. It still fits the cellar.
      after: Rusty. The old yard is just upstairs, and its drillmasters never took sides.
    - { encounter: drill-guard, optional: true, at: [23, 56] }
    - { encounter: drill-reposition, optional: true, at: [25, 49] }
    - { encounter: drill-brace, optional: true, at: [27, 42] }
    - { encounter: drill-attack, optional: true, at: [30, 37] }
    - { encounter: drill-finisher, optional: true, at: [34, 36] }
    - { encounter: drill-disengage, optional: true, at: [37, 40] }
    - { encounter: training-room, optional: true, escape_counts: true, at: [35, 47] }
    - encounter: stables
      at: [31, 58]
      companions: 0
      before: The horses have been sold. Their fleas have not.
      after:
        - { who: hero, text: "They had names, those horses." }
        - { who: hero, text: "Whoever did this has my key, my bed and my pension. I am going up." }
    - encounter: doorman
      at: [36, 67]
      companions: 0
      before:
        - The porter's lodge has a new porter.
        - { who: ogre, text: "Name?" }
        - { who: hero, text: Ysolde. Warden of this gate. }
        - { who: ogre, text: Not on the list. }
        - { who: hero, text: That is a menu. }
        - { who: ogre, text: Then you might be on it. }
      after: He asks for his mother. You make a note of that.
      rewards: { weapons: [warhammer] }
    - encounter: chapel
      at: [43, 60]
      companions: 0
      before:
        - Your own Watch holds the chapel, under a new oath.
        - The sentinels only ever learned to face front. The chaplain is the one to worry about.
        - { who: chaplain, text: Warden! We prayed for your safe return. We did not specify when. }
        - { who: hero, text: "You swore to the gate, Sister." }
        - { who: chaplain, text: And he came with the gate. It is a fine point. Lock the doors. }
      after: Behind the altar, a chalk mark in Bram's hand. TOLL HALL. BRING SWORD.
      rewards: { armor: [mail] }
    - encounter: toll
      at: [45, 45]
      companions: 0
      before:
        - The Tollmen have priced everything in the hall, including the cooper they have in a barrel. The shields and bows are hired from your Watch.
        - { who: cutpurse, text: "Penny a leg, madam. Swords count as legs." }
        - { who: bram, text: "Is that the Warden? Tell her I'm marked down to fourpence." }
        - { who: hero, text: I'll take him. Put it on my account. }
      after:
        - The lid of the barrel is knocked off from the inside.
        - { who: bram, text: Took your time. }
        - { who: hero, text: You could have got out whenever you liked. }
        - { who: bram, text: "And spoil a good barrel? I made that." }
      rewards: { maneuvers: [sweep] }
      recruits: [bram]
      greetings:
        - { who: bram, text: "You do the pointed end, Warden. I'll stand in front." }
    - encounter: bridge
      at: [51, 37]
      companions: 0
      before:
        - The rest of the Tollmen are coming back from lunch, with friends. The portcullis takes forty-five seconds.
        - { who: hero, text: It used to take twenty. }
        - { who: bram, text: It used to have me looking after it. }
      after:
        - The portcullis drops. High in the tower, one lamp is blinking.
        - { who: bram, text: "That's Wren. Long, short, long. What's that one?" }
        - { who: hero, text: It isn't in the book. But I know the word. }
      rewards: { weapons: [dagger] }
    - encounter: lamp-room
      at: [55, 51]
      before:
        - Wren has kept the beacon lit for nine nights, and they have finally found the stairs.
        - { who: wren, text: I signalled for an army. }
        - { who: hero, text: You have me. }
        - { who: wren, text: Then mind the glass. It's older than both of us. }
      after:
        - { who: wren, text: You're bleeding on my floor. }
        - { who: hero, text: "Who is he, Wren?" }
        - { who: wren, text: "A king. He asked for one night's lodging, and nobody could find the form for saying no." }
        - { who: hero, text: It's in my desk. }
        - { who: wren, text: So is he. Hold still. }
      recruits: [wren]
      greetings:
        - { who: wren, text: The beacon can mind itself. You clearly can't. }
    - encounter: gristle
      at: [59, 65]
      before:
        - The only way up is through the kitchen. Somebody in there is sharpening a tree.
        - { who: gristle, text: You're the one made my boy cry. }
        - { who: hero, text: He was blocking a fire exit. }
        - { who: gristle, text: First job he ever had. I pressed his loincloth myself. }
      after:
        - The Tollmen have no mother now, and no dinner.
        - { who: wren, text: That stock was rather good. }
        - { who: hero, text: "Take it off the heat, then. We'll want it after." }
      rewards: { maneuvers: [parry] }
    - encounter: gallery
      at: [66, 54]
      before: You drilled these pikes yourself. You remember what they never got right.
      after:
        - { who: bram, text: "Stair's bricked up. Lovely pointing, too." }
        - { who: hero, text: Then it's the drains. }
        - { who: bram, text: I was happy in that barrel. }
      rewards: { weapons: [glaive] }
    - encounter: cistern
      at: [66, 39]
      before:
        - Something from the Court has moved into the water supply.
        - { who: fortune-teller, text: "I turned your card this morning, Warden. The Drowned Clerk." }
        - { who: hero, text: "And yours?" }
        - { who: fortune-teller, text: I put it back and drew another. }
      after: A ladder, a hatch, and a smell of boots.
      rewards: { maneuvers: [disarm] }
    - encounter: postern
      at: [73, 36]
      companions: 0
      before:
        - The hatch opens into the barracks. Everyone is in.
        - { who: bram, text: I won't fit through that. }
        - { who: hero, text: "Go round with Wren, and meet me at the shrine. I'll be quiet." }
      after:
        - You get your breath back at the wayside shrine.
        - { who: wren, text: We heard you being quiet. }
        - { who: hero, text: The ivy goes all the way to the terrace. Up. }
      rewards: { armor: [plate] }
    - encounter: seconds
      at: [76, 49]
      before:
        - Two courtiers on the terrace take offence at your boots. The rest are fetching their gloves.
        - { who: fencer, text: "Madam, you have been in a drain." }
        - { who: hero, text: It is my drain. }
        - { who: fencer, text: Then you will not mind going back by the short way. }
      after: Honour is satisfied. Below, somebody opens the granary on purpose.
    - encounter: horde
      at: [81, 60]
      before: So that is where the fleas were coming from.
      after: Nobody speaks. Everybody itches.
    - encounter: throne
      at: [90, 42]
      companions: 2
      before:
        - He has put his throne in your office.
        - { who: antler-king, text: I was told that the post was vacant. }
        - { who: hero, text: I was at my sister's. }
        - { who: antler-king, text: "Every gate I have ever knocked at has opened, Warden. People are so afraid of being rude." }
        - { who: hero, text: Form twelve. Notice to quit. You don't have to sign it. }
      after:
        - The crown rolls as far as the door, and falls over.
        - { who: bram, text: "Is that it? He's not getting up?" }
        - { who: wren, text: "He's dead, Bram. I'd know." }
        - { who: hero, text: Then he has overstayed by nine days and one evening. }
  talents:
    - { id: sharp-reply, icon: action_guard, modifiers: [{ of: damage_dealt, add: 3, if: { blow: [riposte] } }] }
    - { id: second-wind, icon: maneuver_second_wind, modifiers: [{ of: stamina_return, percent: 125 }] }
    - { id: back-stairs, icon: action_reposition, modifiers: [{ of: damage_dealt, add: 3, if: { blow: [outflank, outflank_guard] } }] }
    - { id: watchful, icon: maneuver_focused_breath, modifiers: [{ of: read_window, add: 2 }] }
    - { id: well-drilled, icon: maneuver_flurry, modifiers: [{ of: cooldown, percent: 80 }] }
    - { id: hard-stare, icon: maneuver_taunt, modifiers: [{ of: morale_dealt, percent: 115 }] }
    - { id: stout-shield, icon: maneuver_defensive_stance, modifiers: [{ of: guard_reduction, add: 12 }] }
    - { id: keen-edge, icon: maneuver_quick_strike, modifiers: [{ of: critical_chance, add: 6 }] }
  ending:
    - The antlers go over the fireplace, where they hold cloaks.
    - { who: wren, text: It's getting light. I can put the beacon out. }
    - { who: bram, text: I've changed the locks back. Here. Your key never stopped being right. }
    - { who: hero, text: Toll's a penny. Open the gate. }
    - { who: wren, text: "And what will you do?" }
    - { who: hero, text: Put in for leave. }
